package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Turns the value of a Jepsen operation into steps, and refuses that of another workload. */
final class JepsenSteps {
  private final OpSource source;
  private final Spelling.Builder spelling = new Spelling.Builder();

  JepsenSteps(OpSource source) {
    this.source = source;
  }

  /** {@code timeOfStep} takes a step's place in the value. */
  List<Access> of(@Nullable Object value, boolean committed, IntToLongFunction timeOfStep) {
    if (!(value instanceof List<?> steps)) {
      throw otherWorkload("the value %s is not a list of appends and reads", value);
    }
    List<Access> accesses = new ArrayList<>(steps.size());
    for (int place = 0; place < steps.size(); place++) {
      if (!(steps.get(place) instanceof List<?> step) || step.size() < 2 || step.size() > 3) {
        throw otherWorkload("the value %s is not a list of appends and reads", value);
      }
      String action = JepsenOp.name(step.get(0));
      long list = number(step.get(1));
      Object operand = step.size() == 3 ? step.get(2) : null;
      long at = timeOfStep.applyAsLong(place);
      if (step.get(1) == null || (action.equals("append") && operand == null)) {
        throw new InvalidArgumentException(
            "the step %s lacks its key or its element; add it"
                .formatted(Display.cut(source.spell(step))));
      } else if (action.equals("append")) {
        accesses.add(new Access(list, number(operand), null, at));
      } else if (!action.equals("r")) {
        throw otherWorkload("the step %s neither appends an element nor reads a list", step);
      } else if (operand instanceof List<?> read) {
        accesses.add(new Access(list, null, read.stream().mapToLong(this::number).toArray(), at));
      } else if (operand != null) {
        throw otherWorkload("the step %s reads something that is not a list", step);
      } else if (committed) {
        // Nil is the empty list here. In any other operation, it is a read without an answer.
        accesses.add(new Access(list, null, new long[0], at));
      }
    }
    return accesses;
  }

  /** Returns the number that stands for a key, an element or a process. */
  long number(@Nullable Object value) {
    Long whole = JepsenOp.whole(value);
    if (whole != null) {
      return spelling.number(whole);
    }
    // A mistyped number would pass for another element, and so for an anomaly.
    if (value instanceof EdnOps.Word word && !word.text().matches("(?s)[:\\p{L}].*")) {
      throw new InvalidArgumentException(
          Display.cut(word.text()) + " is not a number, a keyword or a string; correct it");
    }
    return spelling.number(source.spell(value));
  }

  Spelling spelling() {
    return spelling.build();
  }

  InvalidArgumentException otherWorkload(String problem, @Nullable Object part) {
    return new InvalidArgumentException(
        problem.formatted(Display.cut(source.spell(part)))
            + "; snbkit reads only Jepsen's list-append workload, so give a history of registers,"
            + " sets or accounts to Elle or Jepsen");
  }
}
