package io.snbkit.acid.internal.schedule;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Execution.Event;
import io.snbkit.acid.internal.run.Execution.Wait;
import io.snbkit.acid.internal.run.SteppedTransaction;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.schedule.ScheduleTrace.Timing;
import io.snbkit.sdk.calls.BackendThreads;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Plays a script on interactive transactions. The next step goes out once every transaction is idle
 * or waiting. The later steps of a waiting transaction queue behind it.
 */
final class SteppedRun {
  private static final Duration POLL = Duration.ofMillis(4);
  private static final int UNITS_TO_PRESUME = 3;
  // Even a backend that reports waits cannot be asked about a transaction that has yet to begin.
  private static final int UNITS_IF_REPORTED = 25;
  private static final Duration MAX_TIMEOUT = Duration.ofSeconds(12);

  private final TestedBackend backend;
  private final Duration timeout;
  private final Map<String, Actor> actors = new LinkedHashMap<>();

  private static final class Actor {
    final SteppedTransaction session;
    CompletableFuture<Void> queue = CompletableFuture.completedFuture(null);
    // A wait is believed until this transaction moves on, or another ends.
    List<Integer> waitingAt = List.of();

    Actor(SteppedTransaction session) {
      this.session = session;
    }
  }

  private SteppedRun(TestedBackend backend, Duration unit) {
    this.backend = backend;
    int units = backend.reportsWaits ? UNITS_IF_REPORTED : UNITS_TO_PRESUME;
    timeout = Collections.min(List.of(unit.multipliedBy(units), MAX_TIMEOUT));
  }

  /** {@code unit} is well above the time that a whole transaction takes alone. */
  static ScheduleTrace play(TestedBackend backend, Script script, Duration unit) {
    return new SteppedRun(backend, unit).play(script);
  }

  private ScheduleTrace play(Script script) {
    for (String name : script.actors()) {
      actors.put(name, new Actor(backend.session(name, backend.program(script.stepsOf(name)))));
    }
    try {
      for (Script.Move move : script.moves) {
        Actor actor = requireNonNull(actors.get(move.actor()));
        actor.queue = backend.workers.runAfter(actor.queue, actor.session::advance);
        awaitIdleOrWaiting();
      }
      actors.values().forEach(actor -> backend.workers.await(actor.queue));
    } catch (RuntimeException e) {
      for (Actor actor : actors.values()) {
        actor.queue = backend.workers.runAfter(actor.queue, actor.session::abandon);
      }
      throw e;
    }
    List<Execution> executions =
        actors.values().stream().map(actor -> actor.session.result()).toList();
    return new ScheduleTrace(executions, timing(executions), waits(executions), Map.of());
  }

  private static Map<String, Long> waits(List<Execution> executions) {
    Map<String, Long> waits = new HashMap<>();
    for (Execution execution : executions) {
      execution.events().stream()
          .filter(event -> event.waited() != Wait.NONE)
          .forEach(event -> waits.merge(execution.name(), event.done() - event.sent(), Long::sum));
    }
    return waits;
  }

  private List<Integer> progressOf(Actor actor) {
    int ended = (int) actors.values().stream().filter(one -> one.session.hasEnded()).count();
    return List.of(actor.session.position(), ended);
  }

  private void awaitIdleOrWaiting() {
    for (Optional<Actor> busy = firstBusy(); busy.isPresent(); busy = firstBusy()) {
      awaitProgress(busy.get());
    }
  }

  private Optional<Actor> firstBusy() {
    return actors.values().stream()
        .filter(actor -> !actor.queue.isDone() && !actor.waitingAt.equals(progressOf(actor)))
        .findFirst();
  }

  /** Returns when the actor is idle, has moved on, or is taken to be waiting. */
  private void awaitProgress(Actor actor) {
    List<Integer> before = progressOf(actor);
    long start = System.nanoTime();
    while (!BackendThreads.endsWithin(actor.queue, POLL)) {
      boolean confirmed =
          backend.reportsWaits
              && backend.workers.await(backend.workers.supply(actor.session::isWaiting));
      if (!before.equals(progressOf(actor))) {
        return;
      }
      if (confirmed || System.nanoTime() - start > timeout.toNanos()) {
        actor.session.noteWait(before.get(0), confirmed ? Wait.CONFIRMED : Wait.PRESUMED);
        actor.waitingAt = before;
        return;
      }
    }
  }

  private static Timing timing(List<Execution> executions) {
    Timing timing = Timing.PROVEN;
    for (Execution execution : executions) {
      for (Event event : execution.events()) {
        if (event.waited() == Wait.PRESUMED) {
          if (execution.ranToItsEnd()
              && executions.stream()
                  .noneMatch(other -> !other.equals(execution) && couldHaveBlocked(other, event))) {
            return Timing.SLOW;
          }
          timing = Timing.PRESUMED;
        }
      }
    }
    return timing;
  }

  private static boolean couldHaveBlocked(Execution holder, Event waiting) {
    Event last = holder.events().get(holder.events().size() - 1);
    return holder.end() > waiting.sent() && last.sent() < waiting.done();
  }
}
