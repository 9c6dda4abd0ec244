package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Model;
import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.acid.internal.history.BruteForce.Level;
import io.snbkit.testkit.Slow;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the checker and the models to a search through all orders, on small random histories. */
class BruteForceAgreementTest {
  private static final int ROUNDS = Integer.getInteger("snbkit.histories", 1_000);

  private record Meaning(Model model, Level level, Order order) {}

  private static final List<Meaning> MEANINGS =
      List.of(
          new Meaning(Model.READ_UNCOMMITTED, Level.READ_UNCOMMITTED, Order.NONE),
          new Meaning(Model.STRONG_SESSION_READ_UNCOMMITTED, Level.READ_UNCOMMITTED, Order.SESSION),
          new Meaning(Model.STRONG_READ_UNCOMMITTED, Level.READ_UNCOMMITTED, Order.REAL_TIME),
          new Meaning(Model.READ_COMMITTED, Level.READ_COMMITTED, Order.NONE),
          new Meaning(Model.STRONG_SESSION_READ_COMMITTED, Level.READ_COMMITTED, Order.SESSION),
          new Meaning(Model.STRONG_READ_COMMITTED, Level.READ_COMMITTED, Order.REAL_TIME),
          new Meaning(Model.SNAPSHOT_ISOLATION, Level.SNAPSHOT, Order.NONE),
          new Meaning(Model.STRONG_SESSION_SNAPSHOT_ISOLATION, Level.SNAPSHOT, Order.SESSION),
          new Meaning(Model.STRONG_SNAPSHOT_ISOLATION, Level.SNAPSHOT, Order.REAL_TIME),
          new Meaning(Model.SERIALIZABLE, Level.SERIALIZABLE, Order.NONE),
          new Meaning(Model.STRONG_SESSION_SERIALIZABLE, Level.SERIALIZABLE, Order.SESSION),
          new Meaning(Model.STRICT_SERIALIZABLE, Level.SERIALIZABLE, Order.REAL_TIME));

  @Slow
  @ParameterizedTest
  @CsvSource({"1, false, true", "2, false, false", "3, true, true", "4, true, false"})
  void noAnomalyIsFalseAndNoneIsMissed(long seed, boolean jepsen, boolean finalRead) {
    Random random = new Random(seed);
    Set<Set<Model>> outcomes = new HashSet<>();
    for (int round = 0; round < ROUNDS; round++) {
      List<RecordedTransaction> transactions = SloppyDatabase.history(random, finalRead);
      History history = Histories.whole(transactions, jepsen);
      List<List<TestResult>> found =
          Order.REAL_TIME.withWeaker().stream().map(order -> anomalies(history, order)).toList();
      Set<Model> allowed = EnumSet.noneOf(Model.class);
      for (Meaning meaning : MEANINGS) {
        boolean allows = BruteForce.allows(transactions, meaning.level(), meaning.order());
        List<TestResult> forbidden =
            found.get(meaning.order().ordinal()).stream().filter(meaning.model()::forbids).toList();
        // Snapshot isolation may fail in each order of the unread appends, and none is tried.
        boolean mayMiss = meaning.level() == Level.SNAPSHOT && !finalRead;
        // Elle lets this level give a list two orders.
        boolean isLaxer = meaning.level() == Level.READ_UNCOMMITTED && jepsen;
        if (allows || !(mayMiss || isLaxer)) {
          assertThat(forbidden.isEmpty())
              .as(() -> meaning.model() + " " + forbidden + " in " + describe(transactions))
              .isEqualTo(allows);
        }
        if (allows) {
          allowed.add(meaning.model());
        }
      }
      outcomes.add(allowed);
    }
    for (Meaning one : MEANINGS) {
      assertThat(MEANINGS)
          .as("the histories tell %s from every other model", one.model())
          .filteredOn(other -> other != one)
          .allMatch(
              other ->
                  outcomes.stream()
                      .anyMatch(set -> set.contains(one.model()) != set.contains(other.model())));
    }
  }

  /** The textbook models permit stale reads. */
  private static List<TestResult> anomalies(History history, Order order) {
    return HistoryChecker.check(history, order).verdicts().entrySet().stream()
        .map(verdict -> verdict.getValue().as(Tier.HISTORY, verdict.getKey()))
        .filter(test -> test.outcome() == Outcome.ANOMALY && !test.name().equals("stale-read"))
        .toList();
  }

  private static List<String> describe(List<RecordedTransaction> history) {
    return history.stream()
        .map(
            one ->
                "%n%s of client %s, %s to %s: %s"
                    .formatted(
                        one.name(),
                        one.client(),
                        one.start(),
                        one.end(),
                        one.lines(Spelling.NUMBERS).map(line -> line.text()).toList()))
        .toList();
  }
}
