package io.snbkit.acid.internal.schedule;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.schedule.ScheduleTrace.Timing;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * Plays a script on one-shot programs: step {@code i} is due in time slot {@code i}, and pauses
 * fill the gaps.
 *
 * <p>No step can run before it is due, and no delay is ever made up. So a program that answers
 * within its last slot ran every step in its own slot, which the client's clock alone proves.
 */
final class SlottedRun {
  // Timers differ a little between machines.
  private static final double EARLY_SLOTS = 0.25;

  private SlottedRun() {}

  static ScheduleTrace play(
      TestedBackend backend, Script script, Placement placement, Duration unit) {
    long slot = TimeUnit.MILLISECONDS.toNanos(unit.toMillis());
    long origin = System.nanoTime();
    List<CompletableFuture<Execution>> running = new ArrayList<>();
    for (String actor : script.actors()) {
      List<Integer> slots = slotsOf(script, actor);
      Program program = backend.program(withPauses(script.stepsOf(actor), slots, unit.toMillis()));
      running.add(
          backend.workers.supply(
              () -> {
                Futures.sleep(Duration.ofNanos(origin + slots.get(0) * slot - System.nanoTime()));
                return backend.execute(placement.of(actor), actor, program);
              }));
    }
    List<Execution> executions = running.stream().map(backend.workers::await).toList();
    Map<String, Long> late = new HashMap<>();
    Timing timing = Timing.PROVEN;
    for (Execution execution : executions) {
      List<Integer> slots = slotsOf(script, execution.name());
      double lateness = (execution.end() - origin) / (double) slot - slots.get(slots.size() - 1);
      if (lateness < -EARLY_SLOTS && execution.ranToItsEnd()) {
        return new ScheduleTrace(executions, Timing.PAUSES_CUT_SHORT, Map.of(), Map.of());
      }
      if (lateness >= 1) {
        late.put(execution.name(), (long) (lateness * slot));
        boolean couldWait = executions.stream().anyMatch(other -> couldHaveHeld(other, execution));
        timing = couldWait && timing != Timing.SLOW ? Timing.PRESUMED : Timing.SLOW;
      }
    }
    return new ScheduleTrace(executions, timing, late, Map.of());
  }

  private static boolean couldHaveHeld(Execution other, Execution late) {
    return !other.equals(late) && other.overlaps(late);
  }

  private static List<Integer> slotsOf(Script script, String actor) {
    return IntStream.range(0, script.moves.size())
        .filter(slot -> script.moves.get(slot).actor().equals(actor))
        .boxed()
        .toList();
  }

  private static List<Step> withPauses(List<Step> steps, List<Integer> slots, long slotMillis) {
    List<Step> paced = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      if (i > 0) {
        paced.add(Steps.pause((slots.get(i) - slots.get(i - 1)) * slotMillis));
      }
      Step step = steps.get(i);
      List<Integer> inputs = step.inputs().stream().map(input -> 2 * input).toList();
      paced.add(new Step(step.action(), step.item(), step.value(), inputs));
    }
    return paced;
  }
}
