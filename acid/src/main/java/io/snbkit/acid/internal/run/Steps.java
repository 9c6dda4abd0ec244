package io.snbkit.acid.internal.run;

import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Step.Action;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gives the steps short names, so that a test reads like its description. */
public final class Steps {
  private Steps() {}

  public static Step newItem(Item item, long value) {
    return Step.of(Action.CREATE, item, value);
  }

  public static Step read(Item item) {
    return Step.of(Action.READ, item, 0);
  }

  public static Step write(Item item, long value) {
    return Step.of(Action.WRITE, item, value);
  }

  /** Writes what the transaction's first step read, plus the amount. */
  public static Step writeBack(Item item, long amount) {
    return new Step(Action.WRITE, item, amount, List.of(0));
  }

  public static Step add(Item item, long amount) {
    return Step.of(Action.ADD, item, amount);
  }

  public static Step append(Item item, long element) {
    return Step.of(Action.APPEND, item, element);
  }

  public static Step incoming(Item node) {
    return Step.of(Action.INCOMING, node, 0);
  }

  public static Step addToEdges(Item node, long amount) {
    return Step.of(Action.ADD_TO_EDGES, node, amount);
  }

  public static Step pause(long millis) {
    return new Step(Action.PAUSE, null, millis, List.of());
  }

  public static Step rollbackIfBelow(long bound, Integer... inputs) {
    return new Step(Action.ROLLBACK_IF_BELOW, null, bound, List.of(inputs));
  }

  public static boolean observes(Step step) {
    return step.item() != null && (!step.writes() || step.action() == Action.ADD_TO_EDGES);
  }

  /** Returns reads that show every effect of these steps. An edge is read from both its ends. */
  public static List<Step> queriesShowing(Stream<Step> steps) {
    Set<Step> queries = new LinkedHashSet<>();
    for (Step step : steps.filter(Step::writes).toList()) {
      Item item = step.requireItem();
      queries.add(read(item));
      if (item.isEdge()) {
        queries.add(Step.of(Action.OUTGOING, Item.person(item.id()), 0));
        queries.add(
            incoming(
                item.kind() == Item.Kind.LIKES
                    ? Item.post(item.targetId())
                    : Item.person(item.targetId())));
      }
    }
    return List.copyOf(queries);
  }
}
