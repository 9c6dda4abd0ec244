package io.snbkit.acid.internal.schedule;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.schedule.ScheduleTrace.Timing;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Plays a race on one-shot programs. Both are sent at one moment, and pause equally long between
 * their reads and their write, so that both have read before the commits meet.
 */
final class ProgramRace {
  // Two programs that take turns need two pauses, and timers differ a little between machines.
  private static final double PAUSES_IN_TURN = 1.75;

  private ProgramRace() {}

  static ScheduleTrace play(
      TestedBackend backend, Script script, Placement placement, Duration pause) {
    StartLine line = new StartLine(script.actors().size());
    List<CompletableFuture<Execution>> running = new ArrayList<>();
    for (String actor : script.actors()) {
      List<Step> steps = new ArrayList<>(script.stepsOf(actor));
      int reads = (int) steps.stream().takeWhile(step -> !step.writes()).count();
      steps.add(reads, Steps.pause(pause.toMillis()));
      Program program = backend.program(steps);
      running.add(
          backend.workers.supply(
              () -> {
                line.await();
                return backend.execute(placement.of(actor), actor, program);
              }));
    }
    List<Execution> executions = running.stream().map(backend.workers::await).toList();
    Execution one = executions.get(0);
    Execution other = executions.get(1);
    long taken = Math.max(one.end(), other.end()) - Math.min(one.start(), other.start());
    Timing timing = timing(one, other, taken, pause.toNanos());
    String later = (one.end() > other.end() ? one : other).name();
    Map<String, Long> waiting =
        timing == Timing.PRESUMED ? Map.of(later, taken - pause.toNanos()) : Map.of();
    return new ScheduleTrace(executions, timing, waiting, Map.of());
  }

  private static Timing timing(Execution one, Execution other, long taken, long pause) {
    if (!one.committed() || !other.committed()) {
      return Timing.PROVEN;
    }
    if (Math.abs(one.start() - other.start()) > pause / 2) {
      return Timing.SLOW;
    }
    return taken > PAUSES_IN_TURN * pause ? Timing.PRESUMED : Timing.PROVEN;
  }
}
