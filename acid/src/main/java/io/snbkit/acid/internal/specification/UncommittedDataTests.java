package io.snbkit.acid.internal.specification;

import static io.snbkit.acid.internal.run.Steps.append;
import static io.snbkit.acid.internal.run.Steps.read;
import static io.snbkit.acid.internal.run.Steps.write;
import static io.snbkit.sdk.transaction.Step.COMMIT;
import static io.snbkit.sdk.transaction.Step.ROLLBACK;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.sdk.transaction.Item;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Holds the tests in which writes and reads meet uncommitted changes. */
final class UncommittedDataTests {
  private static final int G1C_PAIRS = 4;

  private UncommittedDataTests() {}

  /** Writers stamp two friends and their edge. All three must have the stamps in one order. */
  static SpecificationTest.Judge dirtyWrite(RoundPlan round) {
    List<List<Item>> pairs = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      List<Item> two = round.persons(2, 0);
      pairs.add(List.of(two.get(0), two.get(1), round.given(Item.edge(two.get(0), two.get(1)), 0)));
    }
    round.transactions(
        number -> {
          List<Item> pair = round.pick(pairs);
          return List.of(
              append(pair.get(0), number),
              round.pause(),
              append(pair.get(1), number),
              append(pair.get(2), number),
              COMMIT);
        });
    return result ->
        pairs.stream().flatMap(pair -> oppositeOrders(result, pair).stream()).findFirst();
  }

  private static Optional<TestVerdict> oppositeOrders(RoundResult result, List<Item> pair) {
    // A stamp that one list lacks is a lost update, which is another test's business.
    List<List<Long>> lists = pair.stream().map(item -> result.after(item).list()).toList();
    Set<Long> committed = committedByStamp(result).keySet();
    Predicate<Long> counts =
        stamp -> committed.contains(stamp) && lists.stream().allMatch(list -> list.contains(stamp));
    List<Long> first = lists.get(0).stream().filter(counts).distinct().toList();
    for (List<Long> list : lists) {
      List<Long> other = list.stream().filter(counts).distinct().toList();
      int at = Arrays.mismatch(first.toArray(), other.toArray());
      if (at >= 0) {
        List<Long> crossed = List.of(first.get(at), other.get(at));
        return result.anomaly(
            "the stamps %s are in opposite orders on two items".formatted(crossed),
            result.having(step -> step.writes() && crossed.contains(step.value())),
            pair.stream().map(Steps::read).toList());
      }
    }
    return Optional.empty();
  }

  /** Writers store an even version and roll back. */
  static SpecificationTest.Judge abortedRead(RoundPlan round) {
    List<Item> persons = round.targets(2L * round.random.nextInt(500, 1000) + 1);
    round.transactions(
        number -> List.of(write(round.pick(persons), 2 * number), round.pause(), ROLLBACK),
        () -> List.of(read(round.pick(persons)), COMMIT));
    return result ->
        result.readerAnomaly("saw a version that was rolled back", UncommittedDataTests::hasEven);
  }

  /** Writers store an even version, and then an odd one. */
  static SpecificationTest.Judge intermediateRead(RoundPlan round) {
    List<Item> persons = round.targets(1);
    round.transactions(
        number -> {
          Item person = round.pick(persons);
          return List.of(
              write(person, 2 * number), round.pause(), write(person, 2 * number + 1), COMMIT);
        },
        () -> List.of(read(round.pick(persons)), COMMIT));
    return result ->
        result.readerAnomaly(
            "saw a version that its writer went on to replace", UncommittedDataTests::hasEven);
  }

  private static boolean hasEven(List<Long> versions) {
    return versions.stream().anyMatch(version -> version > 0 && version % 2 == 0);
  }

  /** Each transaction stamps one person and reads another. These reads must form no cycle. */
  static SpecificationTest.Judge circularFlow(RoundPlan round) {
    List<Item> persons = round.persons(2 * G1C_PAIRS, 0);
    round.transactions(
        number -> {
          int own = (int) (number - 1) % persons.size();
          return List.of(
              write(persons.get(own), number),
              round.pause(),
              read(persons.get(own ^ 1)),
              round.pause(),
              COMMIT);
        });
    return UncommittedDataTests::readCycle;
  }

  private static Optional<TestVerdict> readCycle(RoundResult result) {
    Map<Long, Execution> byStamp = committedByStamp(result);
    for (Execution start : byStamp.values()) {
      List<Execution> chain = new ArrayList<>();
      Execution next = start;
      while (next != null && !chain.contains(next)) {
        chain.add(next);
        next = byStamp.get(next.values().get(0));
      }
      if (start.equals(next)) {
        String names = chain.stream().map(Execution::name).collect(Collectors.joining(" and "));
        return result.anomaly(names + " saw each other's writes", chain.stream(), List.of());
      }
    }
    return Optional.empty();
  }

  /** A transaction's stamp is the value of its first step. */
  private static Map<Long, Execution> committedByStamp(RoundResult result) {
    return result
        .committed()
        .collect(Collectors.toMap(one -> one.program().steps().get(0).value(), one -> one));
  }
}
