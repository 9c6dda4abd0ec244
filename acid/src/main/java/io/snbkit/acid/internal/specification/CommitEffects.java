package io.snbkit.acid.internal.specification;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.SerialStore;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that a round has left the effects of its committed transactions, and no others. */
final class CommitEffects {
  private static final int CULPRITS_SHOWN = 6;

  private CommitEffects() {}

  /** Finds no mismatch if the outcome of any commit is unknown. */
  static Optional<TestVerdict> mismatch(RoundResult result) {
    if (result.hasUnknownCommit()) {
      return Optional.empty();
    }
    SerialStore store = new SerialStore(result.fixture());
    result.committed().flatMap(Execution::steps).filter(Step::writes).forEach(store::apply);
    for (Map.Entry<Step, Observation> query : result.after().entrySet()) {
      Observation due = store.apply(query.getKey());
      if (!fits(result, query.getKey(), due, query.getValue())) {
        return result.anomaly(
            "the commits add up to '%s'".formatted(WitnessText.describe(query.getKey(), due)),
            culprits(result, query.getKey(), query.getValue()).limit(CULPRITS_SHOWN),
            List.of(query.getKey()));
      }
    }
    return Optional.empty();
  }

  /** The order of the commits is not known, so any of their last writes may be the final one. */
  private static boolean fits(RoundResult result, Step query, Observation due, Observation seen) {
    Stream<Long> lastWrites =
        result.committed().flatMap(one -> lastWrite(one, query.requireItem()).stream());
    boolean sameValue =
        due.value() == seen.value()
            || (query.action() == Step.Action.READ && lastWrites.anyMatch(v -> v == seen.value()));
    return due.found() == seen.found()
        && sameValue
        && sorted(due.list()).equals(sorted(seen.list()));
  }

  private static Optional<Long> lastWrite(Execution execution, Item item) {
    return execution
        .steps()
        .filter(step -> step.action() == Step.Action.WRITE && item.equals(step.item()))
        .map(Step::value)
        .reduce((earlier, later) -> later);
  }

  private static List<Long> sorted(List<Long> elements) {
    return elements.stream().sorted().toList();
  }

  /** Returns the writers of a wrongly present or missing element, or else the item's writers. */
  private static Stream<Execution> culprits(RoundResult result, Step query, Observation seen) {
    Item item = query.requireItem();
    List<Execution> named = new ArrayList<>();
    for (Execution execution : result.executions()) {
      for (Step step : execution.program().steps()) {
        elementOf(step, query)
            .filter(element -> seen.list().contains(element) != execution.committed())
            .ifPresent(element -> named.add(execution));
      }
    }
    return named.isEmpty()
        ? result.having(step -> step.writes() && item.equals(step.item()))
        : named.stream();
  }

  /** Returns the element that the step adds to the query's answer. */
  private static Optional<Long> elementOf(Step step, Step query) {
    Item item = step.item();
    if (item == null) {
      return Optional.empty();
    }
    long node = query.requireItem().id();
    boolean newEdge = step.action() == Step.Action.CREATE && item.isEdge();
    return switch (query.action()) {
      case INCOMING -> Optional.of(item.id()).filter(id -> newEdge && item.targetId() == node);
      case OUTGOING -> Optional.of(item.targetId()).filter(id -> newEdge && item.id() == node);
      default ->
          Optional.of(step.value())
              .filter(element -> step.action() == Step.Action.APPEND && item.equals(query.item()));
    };
  }
}
