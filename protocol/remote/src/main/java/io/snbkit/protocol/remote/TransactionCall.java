package io.snbkit.protocol.remote;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.util.List;

/**
 * The one catalogue of the calls that carry {@link Transactions} over both protocols. Routes and
 * gRPC methods derive from the names, and messages from the records' fields.
 *
 * @param name the name of the gRPC method
 * @param route the last part of the HTTP path
 */
public record TransactionCall<Q, R>(String name, String route, Class<Q> request, Class<R> reply) {
  public static final TransactionCall<Empty, TransactionInfo> DESCRIBE =
      new TransactionCall<>("Describe", "describe", Empty.class, TransactionInfo.class);
  public static final TransactionCall<Empty, Empty> SET_UP =
      new TransactionCall<>("SetUp", "set-up", Empty.class, Empty.class);
  public static final TransactionCall<Empty, Empty> TEAR_DOWN =
      new TransactionCall<>("TearDown", "tear-down", Empty.class, Empty.class);
  public static final TransactionCall<Begin, Handle> BEGIN =
      new TransactionCall<>("Begin", "begin", Begin.class, Handle.class);
  public static final TransactionCall<NextStep, Observation> RUN_STEP =
      new TransactionCall<>("RunStep", "run-step", NextStep.class, Observation.class);
  public static final TransactionCall<Handle, WaitState> IS_WAITING =
      new TransactionCall<>("IsWaiting", "is-waiting", Handle.class, WaitState.class);
  public static final TransactionCall<Program, Program.Result> EXECUTE =
      new TransactionCall<>("Execute", "execute", Program.class, Program.Result.class);

  public static final List<TransactionCall<?, ?>> ALL =
      List.of(DESCRIBE, SET_UP, TEAR_DOWN, BEGIN, RUN_STEP, IS_WAITING, EXECUTE);

  /** A message without fields. */
  public record Empty() {}

  /** Asks for a transaction. */
  public record Begin(Isolation isolation, boolean readOnly) {
    public Begin {
      requireNonNull(isolation, "isolation");
    }
  }

  /** Names an open transaction. */
  public record Handle(String transaction) {
    public Handle {
      requireNonNull(transaction, "transaction");
    }
  }

  /** One call of an open transaction. */
  public record NextStep(String transaction, Step step) {
    public NextStep {
      requireNonNull(transaction, "transaction");
      if (step == null) {
        throw new InvalidArgumentException("step is missing; say what to do");
      }
      Step.Action action = step.action();
      if (action == Step.Action.PAUSE
          || action == Step.Action.ROLLBACK_IF_BELOW
          || !step.inputs().isEmpty()) {
        throw new InvalidArgumentException(
            "pauses, conditions and inputs belong in a program; send it to execute");
      }
    }
  }

  /** Whether a transaction waits for a lock. */
  public record WaitState(boolean waiting) {}

  /** Describes a request for {@link Failures}: only a program or a commit may have written. */
  public Failures.Sent sent(Q message) {
    return new Failures.Sent(
        route,
        message instanceof Program
            || (message instanceof NextStep next && next.step().action() == Step.Action.COMMIT));
  }
}
