package io.snbkit.acid.internal.schedule;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.SerialStore;
import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Compares an attempt with what its transactions would give if they ran one by one. */
final class SerialReplay {
  private SerialReplay() {}

  /** Describes the first wrong answer among transactions that really ran one by one. */
  static Optional<String> serialDifference(ScheduleItems items, ScheduleTrace trace) {
    SerialStore store = new SerialStore(items.fixture());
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
        .map(query -> difference(query, store.apply(query), requireNonNull(seen.get(query))));
  }

  private static String difference(Step query, Observation expected, Observation actual) {
    return "expected '%s', and got '%s'"
        .formatted(WitnessText.describe(query, expected), WitnessText.describe(query, actual));
  }

  /** Says why an attempt without the anomaly still cannot count as prevention. */
  static Optional<String> misfit(ScheduleItems items, ScheduleTrace trace) {
    if (!finalStateFits(items, trace)) {
      return Optional.of("what is stored afterwards does not match the commits");
    }
    return readsAreReal(items, trace)
        ? Optional.empty()
        : Optional.of("a transaction read a value that nobody wrote");
  }

  /** Tells whether some order of the committed transactions leaves exactly the final state. */
  static boolean finalStateFits(ScheduleItems items, ScheduleTrace trace) {
    List<Execution> committed = trace.executions().stream().filter(Execution::committed).toList();
    return orders(committed)
        .map(order -> replay(items, order, state -> {}))
        .anyMatch(store -> store.firstDifference(trace.after()).isEmpty());
  }

  /** Tells whether each committed transaction read only values that the items could have held. */
  private static boolean readsAreReal(ScheduleItems items, ScheduleTrace trace) {
    Set<Map.Entry<Item, Observation>> possible = new HashSet<>();
    Consumer<Map<Item, Observation>> note = state -> possible.addAll(Map.copyOf(state).entrySet());
    orders(trace.executions()).forEach(order -> replay(items, order, note));
    return trace.executions().stream()
        .filter(Execution::committed)
        .flatMap(Execution::observing)
        .filter(event -> event.step().action() == Step.Action.READ)
        .allMatch(event -> possible.contains(Map.entry(event.step().requireItem(), event.seen())));
  }

  private static SerialStore replay(
      ScheduleItems items, List<Execution> order, Consumer<Map<Item, Observation>> afterStep) {
    SerialStore store = new SerialStore(items.fixture());
    order.forEach(execution -> store.run(execution.program(), afterStep));
    return store;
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
