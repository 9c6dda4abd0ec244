package io.snbkit.embedded.internal.write;

import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.util.List;
import java.util.function.IntConsumer;

/** The engine's transactions. They commit through the same {@link Committer} as the updates. */
public record EngineTransactions(Committer committer) implements Transactions {
  private static final TransactionInfo INFO =
      new TransactionInfo(
          List.of(Isolation.READ_COMMITTED, Isolation.SNAPSHOT, Isolation.SERIALIZABLE),
          true,
          true);

  @Override
  public TransactionInfo transactionInfo() {
    return INFO;
  }

  @Override
  public void setUp() {
    tearDown();
  }

  @Override
  public void tearDown() {
    committer.commit(new ClearItems());
  }

  @Override
  public Transaction begin(Isolation isolation, boolean readOnly) {
    INFO.require(isolation);
    return new OptimisticTransaction(committer, isolation);
  }

  private static final class ClearItems implements Change {
    @Override
    public IntConsumer prepare(Snapshot latest) {
      return stamp -> latest.graph().items.clear();
    }

    @Override
    public void describe(Effects effects) {
      effects.clearItems();
    }
  }
}
