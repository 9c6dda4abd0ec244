package io.snbkit.acid.internal.run;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Execution.Ending;
import io.snbkit.acid.internal.run.Execution.Event;
import io.snbkit.acid.internal.run.Execution.Wait;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.programs.StepInterpreter;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Runs an interactive transaction step by step. One thread advances it, and another may watch. */
public final class SteppedTransaction {
  private final TestedNode node;
  private final String name;
  private final Program program;
  private final List<Event> events = new ArrayList<>();
  private final Map<Integer, Wait> waits = new ConcurrentHashMap<>();
  private @Nullable StepInterpreter interpreter;
  private @Nullable SnbException failure;
  private volatile @Nullable Transaction transaction;
  private volatile int position;
  private volatile boolean ended;

  SteppedTransaction(TestedNode node, String name, Program program) {
    this.node = node;
    this.name = name;
    this.program = program;
  }

  /** Runs the next step, if there is one. The first step also begins the transaction. */
  public void advance() {
    if (!ended) {
      run(program.steps().get(position));
    }
  }

  /** Ends the transaction with a rollback, in place of its remaining steps. */
  public void rollBack() {
    if (!ended) {
      run(Step.ROLLBACK);
    }
  }

  private void run(Step step) {
    Observation seen = Observation.NOTHING;
    long sent = System.nanoTime();
    boolean last = true;
    try {
      if (interpreter == null) {
        Transaction begun = node.begin(program);
        transaction = begun;
        interpreter = new StepInterpreter(begun);
      }
      seen = interpreter.run(step);
      last = interpreter.hasEnded();
    } catch (RuntimeException e) {
      failure = Failures.asReported(e);
    }
    events.add(new Event(step, seen, sent, System.nanoTime(), Wait.NONE));
    position = events.size();
    ended = last;
  }

  /** Returns the position of the step that is running, or else of the next one. */
  public int position() {
    return position;
  }

  public boolean hasEnded() {
    return ended;
  }

  public boolean isWaiting() {
    Transaction begun = transaction;
    return begun != null && begun.isWaiting();
  }

  public void noteWait(int step, Wait wait) {
    waits.put(step, wait);
  }

  /** Frees the locks of a transaction whose test has stopped early. */
  public void abandon() {
    ended = true;
    if (interpreter != null) {
      interpreter.rollback();
    }
  }

  public Execution result() {
    List<Event> noted = new ArrayList<>(events);
    waits.forEach(
        (step, wait) -> {
          if (step < events.size()) {
            Event event = events.get(step);
            noted.set(
                step, new Event(event.step(), event.seen(), event.sent(), event.done(), wait));
          }
        });
    long end = events.get(events.size() - 1).done();
    return new Execution(
        name, node.label(), program, noted, ending(), failure, events.get(0).sent(), end);
  }

  private Ending ending() {
    if (failure != null) {
      return Ending.of(failure);
    }
    return requireNonNull(interpreter).result().committed() ? Ending.COMMITTED : Ending.ROLLED_BACK;
  }
}
