package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import io.snbkit.acid.internal.run.TestVerdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cycles that real time or a session closes. */
class OrdersTest {
  private static Map<String, TestVerdict> check(String history, Order order) {
    return Histories.check(history, false, order).verdicts();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          G0-realtime                       | @0-1 x+1; @2-3 x+2; @0-9 x=2,1
          G1c-realtime                      | @0-1 x=1; @2-3 x+1
          G-single-realtime                 | @0-1 x+1; @2-3 x=
          G-single-realtime                 | unknown @0-9 x+1; @1-2 x=1; @3-4 x=
          G-nonadjacent-realtime            | @0-1 x+1; @2-9 y=; @0-9 y+2; @0-9 y=2 x=
          G2-item-realtime                  | @0-1 x+1; @2-3 y=; @0-9 x= y+2
          G1c-realtime                      | @0-1 x=1; unknown @2-3 x+1
          ''                                | unknown @0-1 x+1; @2-3 x=; @4-5 x=1
          ''                                | aborted @0-1 x+1; @2-3 x=
          ''                                | @0-2 x+1; @2-3 x=
          G-single-process                  | #1 @0-2 x+1; #1 @2-3 x=
          G-single-process G-single-realtime | #1 @0-1 x+1; unknown #1 @2-3 y+2; #1 @4-5 x=
          G-single-realtime                 | #1 @0-1 x+1; #2 @2-3 x=
          ''                                | unknown #1 @0-1 x+1; #1 @2-3 x=; #1 @4-5 x=1
          G0-process G0-realtime            | #1 @0-1 x+1; #1 @2-3 x+2; @0-9 x=2,1
          G1c-process G1c-realtime          | #1 @0-1 x=1; #1 @2-3 x+1
          G2-item-process G2-item-realtime  | #1 @0-1 x+1; #1 @2-3 y=; @0-9 x= y+2
          """)
  void namesTheCycleAndTheOrderThatClosesIt(String cycles, String history) {
    assertThat(Histories.anomalies(check(history, Order.REAL_TIME)))
        .filteredOn(name -> !name.equals("stale-read"))
        .containsExactly(cycles.isEmpty() ? new String[0] : cycles.split(" "));
  }

  @Test
  void aWitnessSkipsWhatLiesBetweenAndNamesNodesAndClients() {
    Map<String, TestVerdict> found =
        check("#3 /n1 @0-1 x+1; #3 /n1 @2-3 y+2; #3 /n1 @4-5 y+3; #3 /n2 @6-7 x=", Order.REAL_TIME);

    assertThat(found.get("G-single-process").witness())
        .startsWith(
            "where  T1 was run by client 3 on node n1", "where  T4 was run by client 3 on node n2")
        .endsWith(
            "cycle  T1 -process-> T4: client 3 began T4 after it had committed T1",
            "cycle  T4 -rw-> T1: T4 read list 120 without T1's element 1");
    assertThat(found.get("G-single-realtime").witness())
        .contains("cycle  T1 -realtime-> T4: T4 began after T1's commit had returned");
  }

  @Test
  void aWitnessSaysWhyAnUnreadAppendComesLast() {
    assertThat(check("@0-1 x+1; @2-3 x+2; @0-9 x=2", Order.REAL_TIME).get("G0-realtime").witness())
        .endsWith(
            "cycle  T2 -ww-> T1: the longest read of list 120 ends on T2's element, and lacks T1's"
                + " element 1");
  }

  @Test
  void onlyTheOrdersOfTheClaimHaveResults() {
    String history = "#1 @0-1 x+1; #1 @2-3 x=";
    assertThat(check(history, Order.NONE).keySet())
        .containsExactlyElementsOf(HistoryChecker.names(Order.NONE))
        .noneMatch(name -> name.endsWith("-process") || name.endsWith("-realtime"));
    assertThat(check(history, Order.SESSION).keySet())
        .containsExactlyElementsOf(HistoryChecker.names(Order.SESSION))
        .noneMatch(name -> name.endsWith("-realtime"));
    assertThat(check(history, Order.REAL_TIME).keySet())
        .containsExactlyElementsOf(HistoryChecker.names(Order.REAL_TIME));
  }

  @Test
  void aCycleThatNeedsNoOrderDoesNotCountAsPreventedWithOne() {
    Map<String, TestVerdict> found =
        Histories.check("@0-5 x= y+1; @0-5 y= x+2", true, Order.REAL_TIME).verdicts();

    assertThat(Histories.anomalies(found)).containsExactly("G2-item");
    assertThat(found.get("G2-item-realtime").outcome()).isEqualTo(Outcome.INCONCLUSIVE);
    assertThat(found.get("G-single-realtime").outcome()).isEqualTo(Outcome.PREVENTED);
  }

  /** Each of the first half precedes each of the second, in real time and by an unread append. */
  @Test
  void theGraphGrowsOnlyInProportionToTheHistory() {
    int half = 2_000;
    List<RecordedTransaction> history = new ArrayList<>();
    for (long i = 0; i < 2 * half; i++) {
      Access step = i < half ? new Access(0, null, new long[0], 0) : new Access(0, i, null, 0);
      long start = i < half ? 0 : 10;
      history.add(
          new RecordedTransaction(
              i, i % half, null, Ending.COMMITTED, false, start, start + 1, List.of(step)));
    }
    Analysis analysis = new Analysis(History.of(history));
    VersionOrder versions = new VersionOrder(analysis.lists.iterator().next(), analysis);
    versions.inferFromReads();
    versions.inferForUnreadAppends();

    assertThat(analysis.graph.edges()).isEqualTo(history.size());
    for (Order order : Order.values()) {
      assertThat(OrderEdges.addedTo(analysis.graph, analysis.history, order).edges())
          .isLessThanOrEqualTo(5 * history.size());
    }
  }

  /** Every read lags, so real time ties all the transactions into one component. */
  @Test
  void aLaggingHistoryGetsAWitnessOfTwoTransactions() {
    List<RecordedTransaction> history = new ArrayList<>();
    for (long i = 0; i < 20_000; i++) {
      List<Access> steps =
          i % 2 == 0
              ? List.of(new Access(i, i, null, 0))
              : List.of(new Access(i - 9, null, new long[0], 0));
      history.add(new RecordedTransaction(i, Ending.COMMITTED, false, 2 * i, 2 * i + 1, steps));
    }
    Map<String, TestVerdict> found =
        HistoryChecker.check(History.of(history), Order.REAL_TIME).verdicts();

    assertThat(found.get("G-single-realtime").detail()).endsWith("among 2 transactions");
    assertThat(found.get("G-single").outcome()).isNotEqualTo(Outcome.ANOMALY);
  }
}
