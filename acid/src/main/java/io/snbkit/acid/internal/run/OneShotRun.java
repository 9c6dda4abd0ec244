package io.snbkit.acid.internal.run;

import io.snbkit.acid.internal.run.Execution.Ending;
import io.snbkit.acid.internal.run.Execution.Event;
import io.snbkit.acid.internal.run.Execution.Wait;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Sends a transaction as a whole program. */
final class OneShotRun {
  private OneShotRun() {}

  static Execution run(TestedNode node, String name, Program program) {
    long start = System.nanoTime();
    try {
      Program.Result result = node.execute(program);
      long end = System.nanoTime();
      Ending ending = result.committed() ? Ending.COMMITTED : Ending.ROLLED_BACK;
      return new Execution(
          name, node.label(), program, events(program, result, start), ending, null, start, end);
    } catch (RuntimeException e) {
      SnbException failure = Failures.asReported(e);
      return new Execution(
          name,
          node.label(),
          program,
          List.of(),
          Ending.of(failure),
          failure,
          start,
          System.nanoTime());
    }
  }

  private static List<Event> events(Program program, Program.Result result, long start) {
    int count = result.observations().size();
    Step.Action last =
        count == 0 || count > program.steps().size()
            ? null
            : program.steps().get(count - 1).action();
    boolean rollsBack = last == Step.Action.ROLLBACK || last == Step.Action.ROLLBACK_IF_BELOW;
    if (result.committed() ? last != Step.Action.COMMIT : !rollsBack) {
      throw new InternalException(
          ("a program of %s steps gave %s observations and committed=%s; it must give one for each"
                  + " step that ran, and report a conflict as an error")
              .formatted(program.steps().size(), count, result.committed()));
    }
    List<Event> events = new ArrayList<>();
    long earliest = start;
    for (int position = 0; position < count; position++) {
      Step step = program.steps().get(position);
      if (step.action() == Step.Action.PAUSE) {
        earliest += TimeUnit.MILLISECONDS.toNanos(step.value());
      }
      events.add(
          new Event(step, result.observations().get(position), earliest, earliest, Wait.NONE));
    }
    return events;
  }
}
