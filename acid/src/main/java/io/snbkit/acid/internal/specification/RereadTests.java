package io.snbkit.acid.internal.specification;

import static io.snbkit.acid.internal.run.Steps.add;
import static io.snbkit.acid.internal.run.Steps.incoming;
import static io.snbkit.acid.internal.run.Steps.newItem;
import static io.snbkit.acid.internal.run.Steps.read;
import static io.snbkit.sdk.transaction.Step.COMMIT;

import io.snbkit.acid.internal.run.Steps;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Holds the tests in which readers read twice, around a pause, while writers make changes. */
final class RereadTests {
  private static final int RING = 4;

  private RereadTests() {}

  static SpecificationTest.Judge item(RoundPlan round) {
    List<Item> persons = round.targets(1);
    round.transactions(
        number -> List.of(add(round.pick(persons), 1), COMMIT),
        () -> twice(round, List.of(read(round.pick(persons)))));
    return result -> result.readerAnomaly("read two versions of one person", RereadTests::differ);
  }

  static SpecificationTest.Judge predicate(RoundPlan round) {
    List<Item> posts = round.targets(round::post);
    round.transactions(
        number -> {
          Item liker = round.given(round.newPerson(), 0);
          return List.of(newItem(Item.edge(liker, round.pick(posts)), number), COMMIT);
        },
        () -> twice(round, List.of(incoming(round.pick(posts)))));
    return result ->
        result.readerAnomaly("got two counts of one post's likes", RereadTests::differ);
  }

  static SpecificationTest.Judge vanishing(RoundPlan round) {
    rings(round);
    return result ->
        result.readerAnomaly(
            "found an older version on its second walk than on its first",
            seen ->
                Collections.max(seen.subList(0, RING))
                    > Collections.min(seen.subList(RING, 2 * RING)));
  }

  static SpecificationTest.Judge fractured(RoundPlan round) {
    rings(round);
    return result ->
        result.readerAnomaly("saw more than one version of a ring", RereadTests::differ);
  }

  /** Writers raise the version of all four persons in a ring of friends, and readers walk it. */
  private static void rings(RoundPlan round) {
    List<List<Item>> rings = round.targets(() -> round.persons(RING, 1));
    for (List<Item> ring : rings) {
      for (int i = 0; i < RING; i++) {
        round.given(Item.edge(ring.get(i), ring.get((i + 1) % RING)), 0);
      }
    }
    round.transactions(
        number -> {
          List<Step> steps = new ArrayList<>();
          round.pick(rings).forEach(person -> steps.add(add(person, 1)));
          steps.add(round.random.nextInt(1, RING), round.pause());
          steps.add(COMMIT);
          return steps;
        },
        () -> twice(round, round.pick(rings).stream().map(Steps::read).toList()));
  }

  /** A pause within a walk lets a commit land in the middle of it. */
  private static List<Step> twice(RoundPlan round, List<Step> reads) {
    List<Step> steps = new ArrayList<>(reads);
    steps.add(round.pause());
    if (reads.size() > 1) {
      steps.add(round.random.nextInt(1, reads.size()), round.pause());
    }
    steps.addAll(reads);
    steps.add(COMMIT);
    return steps;
  }

  private static boolean differ(List<Long> seen) {
    return seen.stream().distinct().count() > 1;
  }
}
