package io.snbkit.acid.internal.load;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Finding;
import io.snbkit.acid.internal.run.Interleaving;
import io.snbkit.acid.internal.run.SerialStore;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that a round has left the effects of its committed transactions, and no others. */
final class Effects {
  private static final int CULPRITS_SHOWN = 6;

  private Effects() {}

  /** Says nothing if the outcome of a commit is unknown. */
  static Optional<Finding> mismatch(RoundResult result) {
    if (result.hasUnknownCommit()) {
      return Optional.empty();
    }
    SerialStore store = new SerialStore(result.fixture());
    result
        .committed()
        .flatMap(one -> one.program().steps().stream())
        .filter(Step::writes)
        .forEach(store::apply);
    for (Map.Entry<Step, Observation> probe : result.after().entrySet()) {
      Observation due = store.apply(probe.getKey());
      if (!fits(result, probe.getKey(), due, probe.getValue())) {
        return result.anomaly(
            "the commits add up to '%s'".formatted(Interleaving.describe(probe.getKey(), due)),
            culprits(result, probe.getKey(), probe.getValue()).limit(CULPRITS_SHOWN),
            List.of(probe.getKey()));
      }
    }
    return Optional.empty();
  }

  /** The order of the commits is not known, so any of their last writes may be the final one. */
  private static boolean fits(RoundResult result, Step probe, Observation due, Observation seen) {
    boolean sameValue =
        due.value() == seen.value()
            || (probe.action() == Step.Action.READ
                && result
                    .committed()
                    .anyMatch(
                        one ->
                            lastWrite(one, probe.requireItem()).equals(Optional.of(seen.value()))));
    return due.found() == seen.found()
        && sameValue
        && sorted(due.list()).equals(sorted(seen.list()));
  }

  private static Optional<Long> lastWrite(Execution execution, Item item) {
    return execution.program().steps().stream()
        .filter(step -> step.action() == Step.Action.WRITE && item.equals(step.item()))
        .map(Step::value)
        .reduce((earlier, later) -> later);
  }

  private static List<Long> sorted(List<Long> elements) {
    return elements.stream().sorted().toList();
  }

  /** Those whose element or edge is wrongly there or missing, or else the item's first writers. */
  private static Stream<Execution> culprits(RoundResult result, Step probe, Observation seen) {
    Item item = probe.requireItem();
    List<Execution> named = new ArrayList<>();
    for (Execution execution : result.executions()) {
      for (Step step : execution.program().steps()) {
        elementOf(step, probe)
            .filter(element -> seen.list().contains(element) != execution.committed())
            .ifPresent(element -> named.add(execution));
      }
    }
    return named.isEmpty()
        ? result.having(step -> step.writes() && item.equals(step.item()))
        : named.stream();
  }

  /** What the step adds to the list that the probe gives. */
  private static Optional<Long> elementOf(Step step, Step probe) {
    Item item = step.item();
    if (item == null) {
      return Optional.empty();
    }
    long node = probe.requireItem().id();
    boolean newEdge = step.action() == Step.Action.CREATE && item.isEdge();
    return switch (probe.action()) {
      case INCOMING -> Optional.of(item.id()).filter(id -> newEdge && item.targetId() == node);
      case OUTGOING -> Optional.of(item.targetId()).filter(id -> newEdge && item.id() == node);
      default ->
          Optional.of(step.value())
              .filter(element -> step.action() == Step.Action.APPEND && item.equals(probe.item()));
    };
  }
}
