package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Histories of a strictly serializable store that leaves every third commit without an answer. Such
 * a commit lands at any later time, even among the final reads of the nodes, or never.
 */
class OutageHistoryTest {
  private static final int LISTS = 4;
  private static final int LENGTH = 60;

  private static final class Store {
    private final Random random;
    private final List<RecordedTransaction> history = new ArrayList<>();
    private final List<Access> log = new ArrayList<>();
    private final List<List<Access>> unanswered = new ArrayList<>();
    private long elements;

    Store(long seed) {
      random = new Random(seed);
    }

    void run(int count) {
      for (int i = 0; i < count; i++) {
        landLate();
        List<Access> steps = new ArrayList<>(List.of(read(random.nextInt(LISTS))));
        random.ints(random.nextInt(3), 0, LISTS).forEach(list -> steps.add(append(list)));
        boolean answered = random.nextInt(3) > 0;
        if (answered) {
          log.addAll(steps);
        } else if (random.nextInt(4) > 0) {
          unanswered.add(steps);
        }
        record("n1", answered ? Ending.COMMITTED : Ending.UNKNOWN, false, steps);
      }
    }

    void loseAnAcknowledgedAppend() {
      int flushed = log.size();
      List<Access> steps = List.of(append(0));
      log.addAll(steps);
      record("n1", Ending.COMMITTED, false, steps);
      run(random.nextInt(5));
      log.subList(flushed, log.size()).clear();
    }

    List<String> anomaliesAfterFinalReads() {
      for (String node : List.of("n1", "n2", "n3")) {
        for (int list = 0; list < LISTS; list++) {
          landLate();
          record(node, Ending.COMMITTED, true, List.of(read(list)));
        }
      }
      return Histories.anomalies(
          HistoryChecker.check(History.of(history), Order.REAL_TIME).verdicts());
    }

    private void landLate() {
      if (!unanswered.isEmpty() && random.nextInt(5) == 0) {
        log.addAll(unanswered.remove(random.nextInt(unanswered.size())));
      }
    }

    private Access append(long list) {
      return new Access(list, ++elements, null, 0);
    }

    private Access read(long list) {
      return new Access(list, null, SloppyDatabase.appends(log, list).toArray(), 0);
    }

    private void record(String node, Ending ending, boolean last, List<Access> steps) {
      long id = history.size();
      history.add(
          new RecordedTransaction(id, id % 3, node, ending, last, 2 * id, 2 * id + 1, steps));
    }
  }

  @Test
  void commitsThatLandLateAreNoAnomaly() {
    assertThat(IntStream.range(0, 300))
        .allSatisfy(
            seed -> {
              Store store = new Store(seed);
              store.run(LENGTH);
              assertThat(store.anomaliesAfterFinalReads()).isEmpty();
            });
  }

  @Test
  void anAcknowledgedAppendThatACrashTookIsALostWrite() {
    assertThat(IntStream.range(0, 100))
        .allSatisfy(
            seed -> {
              Store store = new Store(seed);
              store.run(LENGTH / 2);
              store.loseAnAcknowledgedAppend();
              store.run(LENGTH / 2);
              assertThat(store.anomaliesAfterFinalReads())
                  .contains("lost-write")
                  .doesNotContain("stale-read");
            });
  }
}
