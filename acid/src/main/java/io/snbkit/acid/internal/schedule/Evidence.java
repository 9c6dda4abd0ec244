package io.snbkit.acid.internal.schedule;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Interleaving;
import io.snbkit.acid.internal.run.SerialStore;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds what an attempt showed against what running its transactions one by one would give. */
final class Evidence {
  private Evidence() {}

  /** For transactions that did run one by one: where the backend departs from the obvious. */
  static Optional<String> serialDifference(Cast cast, Trace trace) {
    SerialStore store = new SerialStore(cast.fixture());
    for (Execution execution : trace.executions()) {
      if (!execution.ranToItsEnd()) {
        return Optional.of(
            "%s failed: %s"
                .formatted(execution.name(), requireNonNull(execution.failure()).getMessage()));
      }
      Iterator<Observation> due = store.run(execution.program(), state -> {}).iterator();
      for (Execution.Event event : execution.observing().toList()) {
        Observation expected = due.next();
        if (!expected.equals(event.seen())) {
          return Optional.of(difference(event.step(), expected, event.seen()));
        }
      }
    }
    return stateDifference(store, trace.after());
  }

  private static Optional<String> stateDifference(SerialStore store, Map<Step, Observation> seen) {
    return store
        .firstDifference(seen)
        .map(probe -> difference(probe, store.apply(probe), requireNonNull(seen.get(probe))));
  }

  private static String difference(Step probe, Observation expected, Observation actual) {
    return "expected '%s', and got '%s'"
        .formatted(Interleaving.describe(probe, expected), Interleaving.describe(probe, actual));
  }

  /** Whether the committed transactions, in some order, leave exactly what was found at the end. */
  static boolean finalStateFits(Cast cast, Trace trace) {
    return orders(trace.executions().stream().filter(Execution::committed).toList())
        .anyMatch(
            order -> {
              SerialStore store = new SerialStore(cast.fixture());
              order.forEach(execution -> store.run(execution.program(), state -> {}));
              return store.firstDifference(trace.after()).isEmpty();
            });
  }

  /** Whether each value that a committed transaction read is one that its item could have held. */
  static boolean readsAreReal(Cast cast, Trace trace) {
    Set<Map.Entry<Item, Observation>> possible = new HashSet<>();
    orders(trace.executions())
        .forEach(
            order -> {
              SerialStore store = new SerialStore(cast.fixture());
              for (Execution execution : order) {
                store.run(
                    execution.program(), state -> possible.addAll(Map.copyOf(state).entrySet()));
              }
            });
    return trace.executions().stream()
        .filter(Execution::committed)
        .flatMap(Execution::observing)
        .filter(event -> event.step().action() == Step.Action.READ)
        .allMatch(event -> possible.contains(Map.entry(event.step().requireItem(), event.seen())));
  }

  private static <T> Stream<List<T>> orders(List<T> all) {
    if (all.isEmpty()) {
      return Stream.of(List.of());
    }
    return all.stream()
        .flatMap(
            first ->
                orders(all.stream().filter(other -> !other.equals(first)).toList())
                    .map(rest -> Stream.concat(Stream.of(first), rest.stream()).toList()));
  }
}
