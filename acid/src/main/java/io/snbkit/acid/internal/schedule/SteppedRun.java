package io.snbkit.acid.internal.schedule;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Execution.Event;
import io.snbkit.acid.internal.run.Execution.Wait;
import io.snbkit.acid.internal.run.Session;
import io.snbkit.acid.internal.run.Subject;
import io.snbkit.acid.internal.run.Workers;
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
 * or waiting. The later steps of one that waits queue behind it.
 */
final class SteppedRun {
  private static final Duration POLL = Duration.ofMillis(4);
  private static final int UNITS_TO_PRESUME = 3;
  // Even a backend that reports waits cannot be asked about a transaction that has yet to begin.
  private static final int UNITS_IF_REPORTED = 25;
  private static final Duration MAX_TIMEOUT = Duration.ofSeconds(12);

  private final Subject subject;
  private final Duration timeout;
  private final Map<String, Actor> actors = new LinkedHashMap<>();

  private static final class Actor {
    final Session session;
    CompletableFuture<Void> queue = CompletableFuture.completedFuture(null);
    // A wait is believed until this transaction moves on, or another ends.
    List<Integer> waitingAt = List.of();

    Actor(Session session) {
      this.session = session;
    }
  }

  private SteppedRun(Subject subject, Duration unit) {
    this.subject = subject;
    int units = subject.reportsWaits ? UNITS_IF_REPORTED : UNITS_TO_PRESUME;
    timeout = Collections.min(List.of(unit.multipliedBy(units), MAX_TIMEOUT));
  }

  /** {@code unit} is well above the time that a whole transaction takes alone. */
  static Trace play(Subject subject, Script script, Duration unit) {
    return new SteppedRun(subject, unit).play(script);
  }

  private Trace play(Script script) {
    for (String name : script.actors()) {
      actors.put(name, new Actor(subject.session(name, subject.program(script.stepsOf(name)))));
    }
    try {
      for (Script.Move move : script.moves) {
        Actor actor = requireNonNull(actors.get(move.actor()));
        actor.queue = subject.workers.runAfter(actor.queue, actor.session::advance);
        settle();
      }
      actors.values().forEach(actor -> subject.workers.await(actor.queue));
    } catch (RuntimeException e) {
      actors
          .values()
          .forEach(
              actor -> actor.queue = subject.workers.runAfter(actor.queue, actor.session::abandon));
      throw e;
    }
    List<Execution> executions =
        actors.values().stream().map(actor -> actor.session.result()).toList();
    return new Trace(executions, timing(executions), waits(executions), Map.of());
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

  private List<Integer> situation(Actor actor) {
    int ended = (int) actors.values().stream().filter(one -> one.session.hasEnded()).count();
    return List.of(actor.session.position(), ended);
  }

  private void settle() {
    for (Optional<Actor> busy = firstBusy(); busy.isPresent(); busy = firstBusy()) {
      watch(busy.get());
    }
  }

  private Optional<Actor> firstBusy() {
    return actors.values().stream()
        .filter(actor -> !actor.queue.isDone() && !actor.waitingAt.equals(situation(actor)))
        .findFirst();
  }

  /** Returns when the actor is idle, has moved on, or is taken to be waiting. */
  private void watch(Actor actor) {
    List<Integer> situation = situation(actor);
    long start = System.nanoTime();
    while (!Workers.endsWithin(actor.queue, POLL)) {
      boolean confirmed =
          subject.reportsWaits
              && subject.workers.await(subject.workers.supply(actor.session::isWaiting));
      if (!situation.equals(situation(actor))) {
        return;
      }
      if (confirmed || System.nanoTime() - start > timeout.toNanos()) {
        actor.session.noteWait(situation.get(0), confirmed ? Wait.CONFIRMED : Wait.PRESUMED);
        actor.waitingAt = situation;
        return;
      }
    }
  }

  private static Trace.Timing timing(List<Execution> executions) {
    Trace.Timing timing = Trace.Timing.PROVEN;
    for (Execution execution : executions) {
      for (Event event : execution.events()) {
        if (event.waited() == Wait.PRESUMED) {
          if (execution.ranToItsEnd()
              && executions.stream()
                  .noneMatch(other -> !other.equals(execution) && freed(other, event))) {
            return Trace.Timing.SLOW;
          }
          timing = Trace.Timing.PRESUMED;
        }
      }
    }
    return timing;
  }

  private static boolean freed(Execution holder, Event waiting) {
    Event last = holder.events().get(holder.events().size() - 1);
    return holder.end() > waiting.sent() && last.sent() < waiting.done();
  }
}
