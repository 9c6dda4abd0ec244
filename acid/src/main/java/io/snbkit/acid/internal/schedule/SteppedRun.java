package io.snbkit.acid.internal.schedule;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Execution.Event;
import io.snbkit.acid.internal.run.Execution.Wait;
import io.snbkit.acid.internal.run.SteppedTransaction;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.schedule.ScheduleTrace.Timing;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Plays a script on interactive transactions. The next step goes out once every transaction is idle
 * or waiting. The later steps of a waiting transaction queue behind it.
 */
final class SteppedRun {
  private static final Duration POLL = Duration.ofMillis(4);
  private static final int UNITS_TO_PRESUME = 3;
  // Even a backend that reports waits cannot be asked about a transaction that has yet to begin.
  private static final int UNITS_IF_REPORTED = 25;
  static final Duration MAX_TIMEOUT = Duration.ofSeconds(12);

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
  static ScheduleTrace play(
      TestedBackend backend, Script script, Placement placement, Duration unit) {
    return new SteppedRun(backend, unit).play(script, placement);
  }

  private ScheduleTrace play(Script script, Placement placement) {
    for (String name : script.actors()) {
      Program program = backend.program(script.stepsOf(name));
      actors.put(name, new Actor(backend.session(placement.of(name), name, program)));
    }
    try {
      if (script.commitsRace()) {
        race(script);
      } else {
        script.moves.forEach(move -> send(actorOf(move), SteppedTransaction::advance));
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

  private Actor actorOf(Script.Move move) {
    return requireNonNull(actors.get(move.actor()));
  }

  private void send(Actor actor, Consumer<SteppedTransaction> step) {
    actor.queue = backend.workers.runAfter(actor.queue, () -> step.accept(actor.session));
    awaitIdleOrWaiting();
  }

  /**
   * Once a transaction waits, the commits cannot meet any more. The other then rolls back rather
   * than write, since a database may need a second to find the deadlock that would follow.
   */
  private void race(Script script) {
    for (Script.Move move : script.moves) {
      Actor actor = actorOf(move);
      boolean blocks =
          actor.queue.isDone() && actors.values().stream().anyMatch(one -> !one.queue.isDone());
      if (blocks && move.step().writes()) {
        send(actor, SteppedTransaction::rollBack);
      } else if (!move.step().equals(Step.COMMIT)) {
        send(actor, SteppedTransaction::advance);
      }
    }
    boolean allReady = actors.values().stream().allMatch(actor -> actor.queue.isDone());
    StartLine line = new StartLine(allReady ? actors.size() : 0);
    for (Actor actor : actors.values()) {
      actor.queue =
          backend.workers.runAfter(
              actor.queue,
              () -> {
                line.await();
                actor.session.advance();
              });
    }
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
