package io.snbkit.sdk.transaction;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.RequestLimits;
import io.snbkit.sdk.programs.StepInterpreter;
import java.util.List;

/**
 * A whole transaction as data. Its last step, and no other, is a commit or a rollback. It has at
 * most 10,000 steps and as many inputs in all, and its pauses add up to at most a minute.
 */
public record Program(Isolation isolation, List<Step> steps) {
  private static final long MAX_PAUSE_MILLIS = 60_000;

  /**
   * How a program ended by its own steps.
   *
   * @param observations one for each step that ran, in order, the one that ended it included
   */
  public record Result(boolean committed, List<Observation> observations) {
    public Result {
      observations = List.copyOf(requireNonNull(observations, "observations"));
    }
  }

  public Program {
    requireNonNull(isolation, "isolation");
    steps = List.copyOf(requireNonNull(steps, "steps"));
    if (steps.isEmpty() || steps.size() > RequestLimits.MAX_LIST_LENGTH) {
      throw new InvalidArgumentException(
          "the program has %s steps; give 1 to %s"
              .formatted(steps.size(), RequestLimits.MAX_LIST_LENGTH));
    }
    long pauseLeft = MAX_PAUSE_MILLIS;
    int inputsLeft = RequestLimits.MAX_LIST_LENGTH;
    for (int position = 0; position < steps.size(); position++) {
      Step step = steps.get(position);
      long pause = step.action() == Step.Action.PAUSE ? step.value() : 0;
      boolean ends = step.action() == Step.Action.COMMIT || step.action() == Step.Action.ROLLBACK;
      boolean last = position == steps.size() - 1;
      check(ends == last, position, "the last step, and no other, must be a commit or a rollback");
      check(pause >= 0 && pause <= pauseLeft, position, "pauses must add up to 0 to 60,000 ms");
      inputsLeft -= step.inputs().size();
      check(inputsLeft >= 0, position, "the steps may have 10,000 inputs in all");
      for (int input : step.inputs()) {
        check(input >= 0 && input < position, position, "an input must be an earlier step");
      }
      pauseLeft -= pause;
    }
  }

  private static void check(boolean holds, int position, String rule) {
    if (!holds) {
      throw new InvalidArgumentException("step %s of the program: %s".formatted(position, rule));
    }
  }

  public boolean readOnly() {
    return steps.stream().noneMatch(Step::writes);
  }

  /** Runs the steps on a transaction that has just begun, and rolls it back if one fails. */
  public Result runOn(Transaction transaction) {
    StepInterpreter interpreter = new StepInterpreter(transaction);
    for (int position = 0; !interpreter.hasEnded(); position++) {
      interpreter.run(steps.get(position));
    }
    return interpreter.result();
  }
}
