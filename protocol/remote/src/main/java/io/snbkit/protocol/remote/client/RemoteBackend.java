package io.snbkit.protocol.remote.client;

import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.TransactionCall.Begin;
import io.snbkit.protocol.remote.TransactionCall.Empty;
import io.snbkit.protocol.remote.TransactionCall.Handle;
import io.snbkit.protocol.remote.TransactionCall.NextStep;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Step.Action;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.util.List;

/**
 * The backend behind a connector's URL. This class turns {@link Transactions} into {@link
 * TransactionCall}s, so that a connector only has to send them.
 */
public abstract class RemoteBackend implements Backend, Transactions, UpdateProbe {
  /** Sends the request at most once, and returns the server's reply. */
  protected abstract <Q, R> R send(TransactionCall<Q, R> call, Q request);

  /** Asks the server to return its graph to the freshly loaded state. */
  protected abstract void reset();

  @Override
  public TransactionInfo transactionInfo() {
    return send(TransactionCall.DESCRIBE, new Empty());
  }

  @Override
  public void setUp() {
    send(TransactionCall.SET_UP, new Empty());
  }

  @Override
  public void tearDown() {
    send(TransactionCall.TEAR_DOWN, new Empty());
  }

  @Override
  public Transaction begin(Isolation isolation, boolean readOnly) {
    return new RemoteTransaction(send(TransactionCall.BEGIN, new Begin(isolation, readOnly)));
  }

  @Override
  public Program.Result execute(Program program) {
    return send(TransactionCall.EXECUTE, program);
  }

  private final class RemoteTransaction implements Transaction {
    private final Handle handle;

    RemoteTransaction(Handle handle) {
      this.handle = handle;
    }

    private Observation run(Step step) {
      return send(TransactionCall.RUN_STEP, new NextStep(handle.transaction(), step));
    }

    @Override
    public void create(Item item, long value) {
      run(Step.of(Action.CREATE, item, value));
    }

    @Override
    public Observation read(Item item) {
      return run(Step.of(Action.READ, item, 0));
    }

    @Override
    public void write(Item item, long value) {
      run(Step.of(Action.WRITE, item, value));
    }

    @Override
    public void add(Item item, long amount) {
      run(Step.of(Action.ADD, item, amount));
    }

    @Override
    public void append(Item item, long element) {
      run(Step.of(Action.APPEND, item, element));
    }

    @Override
    public List<Long> neighbours(Item node, Direction direction) {
      Action action = direction == Direction.INCOMING ? Action.INCOMING : Action.OUTGOING;
      return run(Step.of(action, node, 0)).list();
    }

    @Override
    public int addToEdges(Item node, long amount) {
      return Math.toIntExact(run(Step.of(Action.ADD_TO_EDGES, node, amount)).value());
    }

    @Override
    public void commit() {
      run(Step.COMMIT);
    }

    @Override
    public void rollback() {
      run(Step.ROLLBACK);
    }

    @Override
    public boolean isWaiting() {
      return send(TransactionCall.IS_WAITING, handle).waiting();
    }
  }
}
