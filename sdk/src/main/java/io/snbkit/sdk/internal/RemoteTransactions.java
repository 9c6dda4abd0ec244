package io.snbkit.sdk.internal;

import io.snbkit.sdk.internal.TransactionCall.Begin;
import io.snbkit.sdk.internal.TransactionCall.Empty;
import io.snbkit.sdk.internal.TransactionCall.Handle;
import io.snbkit.sdk.internal.TransactionCall.NextStep;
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

/** A server's transactions, over either protocol. */
public final class RemoteTransactions implements Transactions {
  /** Sends one request, once. */
  public interface Transport {
    <Q, R> R send(TransactionCall<Q, R> call, Q request);
  }

  private final Transport transport;

  public RemoteTransactions(Transport transport) {
    this.transport = transport;
  }

  @Override
  public TransactionInfo transactionInfo() {
    return transport.send(TransactionCall.DESCRIBE, new Empty());
  }

  @Override
  public void setUp() {
    transport.send(TransactionCall.SET_UP, new Empty());
  }

  @Override
  public void tearDown() {
    transport.send(TransactionCall.TEAR_DOWN, new Empty());
  }

  @Override
  public Transaction begin(Isolation isolation, boolean readOnly) {
    return new Remote(transport.send(TransactionCall.BEGIN, new Begin(isolation, readOnly)));
  }

  @Override
  public Program.Result execute(Program program) {
    return transport.send(TransactionCall.EXECUTE, program);
  }

  private final class Remote implements Transaction {
    private final Handle handle;

    Remote(Handle handle) {
      this.handle = handle;
    }

    private Observation run(Step step) {
      return transport.send(TransactionCall.RUN_STEP, new NextStep(handle.transaction(), step));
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
      return transport.send(TransactionCall.IS_WAITING, handle).waiting();
    }
  }
}
