package io.snbkit.sdk.programs;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.limits.AnswerSize;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transaction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Turns steps into calls of one transaction, and rolls it back after any failure. */
public final class StepInterpreter {
  private final Transaction transaction;
  private final List<Observation> observations = new ArrayList<>();
  private long observedBytes;
  private boolean ended;
  private boolean committed;

  public StepInterpreter(Transaction transaction) {
    this.transaction = transaction;
  }

  /** Runs the next step of a program, whose inputs refer to the steps run so far. */
  public Observation run(Step step) {
    long inputs = step.inputs().stream().mapToLong(input -> observations.get(input).value()).sum();
    Observation seen = rollingBackOnFailure(() -> counted(call(step, inputs)));
    observations.add(seen);
    return seen;
  }

  /** An answer that is too large must be refused before the commit, and not after it. */
  private Observation counted(Observation seen) {
    if (!ended) {
      observedBytes += AnswerSize.of(seen);
      AnswerSize.require(observedBytes);
    }
    return seen;
  }

  /** Runs a step that has no inputs, and keeps no record of it. */
  public Observation runAlone(Step step) {
    return rollingBackOnFailure(() -> call(step, 0));
  }

  private Observation rollingBackOnFailure(Supplier<Observation> step) {
    try {
      return step.get();
    } catch (RuntimeException | Error failure) {
      try {
        rollback();
      } catch (RuntimeException second) {
        failure.addSuppressed(second);
      }
      throw failure;
    }
  }

  private Observation call(Step step, long inputs) {
    switch (step.action()) {
      case READ -> {
        return requireNonNull(transaction.read(step.requireItem()), "the read gave null");
      }
      case INCOMING -> {
        return neighbours(step.requireItem(), Direction.INCOMING);
      }
      case OUTGOING -> {
        return neighbours(step.requireItem(), Direction.OUTGOING);
      }
      case ADD_TO_EDGES -> {
        return Observation.of(transaction.addToEdges(step.requireItem(), step.value()), List.of());
      }
      case CREATE -> transaction.create(step.requireItem(), step.value());
      case WRITE -> transaction.write(step.requireItem(), step.value() + inputs);
      case ADD -> transaction.add(step.requireItem(), step.value());
      case APPEND -> transaction.append(step.requireItem(), step.value());
      case PAUSE -> Futures.sleep(Duration.ofMillis(step.value()));
      case ROLLBACK_IF_BELOW -> {
        if (inputs < step.value()) {
          rollback();
        }
      }
      case ROLLBACK -> rollback();
      case COMMIT -> {
        transaction.commit();
        committed = true;
        ended = true;
      }
    }
    return Observation.NOTHING;
  }

  private Observation neighbours(Item node, Direction direction) {
    List<Long> ids = transaction.neighbours(node, direction);
    return Observation.of(ids.size(), ids.stream().sorted().toList());
  }

  /** Does nothing if the transaction has ended. */
  public void rollback() {
    if (!ended) {
      ended = true;
      transaction.rollback();
    }
  }

  public boolean hasEnded() {
    return ended;
  }

  public Program.Result result() {
    return new Program.Result(committed, observations);
  }
}
