package io.snbkit.acid.internal.specification;

import static io.snbkit.acid.internal.run.Steps.add;
import static io.snbkit.acid.internal.run.Steps.newItem;
import static io.snbkit.acid.internal.run.Steps.read;
import static io.snbkit.acid.internal.run.Steps.rollbackIfBelow;
import static io.snbkit.sdk.transaction.Step.COMMIT;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.sdk.transaction.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds the tests in which writers must take account of each other. */
final class WriteConflictTests {
  private static final int WRITERS_PER_PAIR = 4;
  private static final long WITHDRAWAL = 100;

  private WriteConflictTests() {}

  /** Each transaction gives one person a new friend, and raises that person's count of friends. */
  static SpecificationTest.Judge lostUpdate(RoundPlan round) {
    Item person = round.given(round.newPerson(), 0);
    round.transactions(
        number -> {
          Item friend = round.newPerson();
          return List.of(
              add(person, 1),
              newItem(friend, 0),
              newItem(Item.edge(person, friend), number),
              Steps.pause(1),
              COMMIT);
        });
    return result -> {
      long commits = result.committed().count();
      long counted = result.after(person).value();
      return counted >= commits
          ? Optional.empty()
          : result.anomaly(
              "%s increments committed, and the counter is %s".formatted(commits, counted),
              firstOverlap(result),
              List.of(read(person)));
    };
  }

  private static Stream<Execution> firstOverlap(RoundResult result) {
    List<Execution> committed = result.committed().toList();
    for (Execution one : committed) {
      for (Execution other : committed) {
        if (!other.equals(one) && other.overlaps(one)) {
          return Stream.of(one, other);
        }
      }
    }
    return Stream.empty();
  }

  /** A pair holds 70 and 80. A writer takes 100 from one member if the two have that much. */
  static SpecificationTest.Judge writeSkew(RoundPlan round) {
    List<List<Item>> pairs = new ArrayList<>();
    for (int i = 0; i < RoundPlan.TRANSACTIONS / WRITERS_PER_PAIR; i++) {
      pairs.add(List.of(round.given(round.newPerson(), 70), round.given(round.newPerson(), 80)));
    }
    round.transactions(
        number -> {
          List<Item> pair = pairs.get((int) (number - 1) / WRITERS_PER_PAIR);
          return List.of(
              read(pair.get(0)),
              read(pair.get(1)),
              rollbackIfBelow(WITHDRAWAL, 0, 1),
              round.pause(),
              add(pair.get((int) number % 2), -WITHDRAWAL),
              COMMIT);
        });
    return result -> pairs.stream().flatMap(pair -> overdrawn(result, pair).stream()).findFirst();
  }

  private static Optional<TestVerdict> overdrawn(RoundResult result, List<Item> pair) {
    long sum = pair.stream().mapToLong(item -> result.after(item).value()).sum();
    List<Execution> takers =
        result.having(read(pair.get(0))::equals).filter(Execution::committed).toList();
    return sum > 0 || takers.size() < 2
        ? Optional.empty()
        : result.anomaly(
            "a pair is overdrawn to %s, although each writer checked its sum".formatted(sum),
            takers.stream(),
            pair.stream().map(Steps::read).toList());
  }
}
