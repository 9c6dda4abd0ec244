package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.testkit.Slow;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryCheckerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                | x+1 y=; x=1 x+2 x=1,2 y+3; final x=1,2 y=3
          G0                | x+1 y+2; x+3 y+4; final x=1,3 y=4,2
          G1a               | aborted x+1; x=1; final x=
          G1b               | x+1 x+2; x=1; final x=1,2
          G1c               | x+1 y=2; y+2 x=1; final x=1 y=2
          G-single          | x= y=2; x+1 y+2; final x=1 y=2
          G-single          | x= x+1; x= x+2; final x=1,2
          G-nonadjacent     | x+1; y+2; x=1 y=; x= y=2; final x=1 y=2
          G2-item           | x= y= x+1; x= y= y+2; final x=1 y=2
          lost-write        | x+1; x+2; final x=2
          inconsistent-read | x+1; x=9; final x=1
          inconsistent-read | x+1; x=1,1; final x=1
          inconsistent-read | x+1 x=; final x=1
          inconsistent-read | x=1 x+1; final x=1
          inconsistent-read | x+1; x+2; x=2,1; final x=1,2
          ''                | aborted x=7 x+1; x+2; final x=2
          ''                | unknown x+1 y+2; x+3; final x=3 y=
          ''                | unknown x+1 y+2; x=1; final x=1 y=2
          ''                | unknown x= y= x+1; x= y= y+2; final x=1 y=2
          lost-write        | unknown x+1 y+2; x=1; final x=1 y=
          ''                | unknown x+1 y+2; final y=; final x=1
          G0                | unknown x+1 y+2; x+3 y+4; final x=1,3 y=4,2
          ''                | unknown x+1 y+2; final /n1 x=1 y=2; final /n2 x= y=
          lost-write        | unknown x+1 y+2; final /n1 x=1 y=; final /n2 x= y=
          lost-write        | unknown x+1; x=1; final /n1 x=1; final /n2 x=
          lost-write        | x+1; final /n1 x=; final /n2 x=1
          lost-write        | x= x+1; x= x+2; final x=2
          G2-item           | x= y+1; y= x+2
          G2-item           | x= y+1 y+2; y= x+3 x+4; x+5; y+6
          G-single          | x+1 y+2; x=1 y=
          G-single          | unknown x+1 y+2; x=1 y=
          G-single          | x+1; x=1 x+2; x=1 x+3
          G0 G-single       | x+1 y+2; x+3 y+4; x=1 y=4
          ''                | x= x+1; x+2; x=
          ''                | x+1 x=1 x+2; x+3
          ''                | x= y+1; aborted y= x+2
          ''                | unknown x+1 y+2; y+3 x=; y=3
          """)
  void findsJustTheAnomalyThatIsThere(String anomaly, String history) {
    assertThat(String.join(" ", Histories.anomalies(Histories.of(history.split("; ")))))
        .isEqualTo(anomaly);
  }

  @Test
  void theWitnessIsAShortestCycleWithItsReasons() {
    TestVerdict found =
        HistoryChecker.check(
                Histories.of(
                    "a= b+1", "b= c+2", "c= a+3", "x= y+4", "y= x+5", "final a=3 b=1 c=2 x=5 y=4"))
            .get("G2-item");
    assertThat(found.witness())
        .containsSubsequence(
            "   1.  T4  read list 120: []", "   2.  T4  append 4 to list 121", "   5.  T4  commit")
        .endsWith(
            "cycle  T4 -rw-> T5: T4 read list 120 without T5's element 5",
            "cycle  T5 -rw-> T4: T5 read list 121 without T4's element 4");
  }

  @Test
  void aHistoryWithoutEvidenceIsInconclusive() {
    List<RecordedTransaction> oneByOne =
        Histories.of("x+1", "x=1", "final x=1").stream()
            .map(
                one ->
                    new RecordedTransaction(
                        one.id(), one.ending(), one.last(), one.id(), one.id() + 1, one.steps()))
            .toList();
    for (List<RecordedTransaction> history :
        List.of(
            oneByOne,
            Histories.of(),
            Histories.of("x+1", "x=1"),
            Histories.of("aborted x+1", "final x="))) {
      assertThat(HistoryChecker.check(history).values())
          .allMatch(finding -> finding.outcome() == Outcome.INCONCLUSIVE);
    }
  }

  @Test
  @Slow
  void oneCycleThroughAWholeLongHistoryIsFoundWithoutTryingEveryEdge() {
    int length = 30_000;
    List<RecordedTransaction> history = new ArrayList<>();
    List<RecordedTransaction.Access> finalReads = new ArrayList<>();
    for (long i = 0; i < length; i++) {
      List<RecordedTransaction.Access> steps =
          List.of(
              new RecordedTransaction.Access(i, i, null, 0),
              new RecordedTransaction.Access((i + 1) % length, null, new long[0], 0));
      history.add(
          new RecordedTransaction(i, RecordedTransaction.Ending.COMMITTED, false, 0, i + 1, steps));
      finalReads.add(new RecordedTransaction.Access(i, null, new long[] {i}, 0));
    }
    history.add(
        new RecordedTransaction(
            length, RecordedTransaction.Ending.COMMITTED, true, length, length + 1, finalReads));
    assertThat(HistoryChecker.check(history).get("G2-item").detail())
        .endsWith("among 30000 transactions");
  }

  /** T1 appends between the times 0 and 10, and T2 reads an empty list. */
  @ParameterizedTest
  @CsvSource({
    "x+1, 11, x=, final x=1, stale-read",
    "x+1, 10, x=, final x=1, ''",
    "x+1, 5, x=, final x=1, ''",
    "x+1, 11, x=1, final x=1, ''",
    "unknown x+1, 11, x=, final x=1, ''",
    "aborted x+1, 11, x=, final x=, ''",
    "x+1, 11, aborted x=, final x=1, ''",
    "x+1, 11, x=, final x=, lost-write",
    "x+1, 11, x=, final y=, stale-read"
  })
  void aReadIsStaleOnlyIfItBeganAfterTheCommitHadReturned(
      String writer, long readerStart, String reader, String last, String anomaly) {
    List<RecordedTransaction> steps = Histories.of(writer, reader, last);
    List<RecordedTransaction> timed =
        List.of(
            during(steps.get(0), 0, 10),
            during(steps.get(1), readerStart, 20),
            during(steps.get(2), 30, 40));

    assertThat(String.join(" ", Histories.anomalies(timed))).isEqualTo(anomaly);
  }

  private static RecordedTransaction during(RecordedTransaction one, long start, long end) {
    return new RecordedTransaction(one.id(), one.ending(), one.last(), start, end, one.steps());
  }

  /** Each pair overlaps, and its reader also reads the list of the pair before. */
  @ParameterizedTest
  @CsvSource({
    "8, true, INCONCLUSIVE",
    "49, true, INCONCLUSIVE",
    "50, true, PREVENTED",
    "50, false, INCONCLUSIVE"
  })
  void aVerdictNeedsAHundredCommitsAndReadsThatFollowThem(
      int pairs, boolean readsBack, Outcome outcome) {
    List<RecordedTransaction> history = new ArrayList<>();
    List<RecordedTransaction.Access> finalReads = new ArrayList<>();
    for (long i = 0; i < pairs; i++) {
      RecordedTransaction.Access read = new RecordedTransaction.Access(i, null, new long[] {i}, 0);
      List<RecordedTransaction.Access> append =
          List.of(new RecordedTransaction.Access(i, i, null, 0));
      List<RecordedTransaction.Access> reads =
          i > 0 && readsBack ? List.of(read, finalReads.get((int) i - 1)) : List.of(read);
      history.add(
          new RecordedTransaction(
              2 * i, RecordedTransaction.Ending.COMMITTED, false, 9 * i, 9 * i + 5, append));
      history.add(
          new RecordedTransaction(
              2 * i + 1, RecordedTransaction.Ending.COMMITTED, false, 9 * i, 9 * i + 6, reads));
      finalReads.add(read);
    }
    history.add(
        new RecordedTransaction(
            -1, RecordedTransaction.Ending.COMMITTED, true, 1000, 1001, finalReads));

    assertThat(HistoryChecker.check(history).values())
        .map(TestVerdict::outcome)
        .containsOnly(outcome);
  }
}
