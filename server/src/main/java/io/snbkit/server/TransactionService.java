package io.snbkit.server;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.internal.TransactionCall.Begin;
import io.snbkit.sdk.internal.TransactionCall.Empty;
import io.snbkit.sdk.internal.TransactionCall.Handle;
import io.snbkit.sdk.internal.TransactionCall.NextStep;
import io.snbkit.sdk.internal.TransactionCall.WaitState;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Transactions;

/** Answers the {@link TransactionCall}s of both protocols. */
final class TransactionService implements AutoCloseable {
  private final Backend backend;
  private final OpenTransactions open;

  TransactionService(Backend backend, ServerOptions options) {
    this.backend = backend;
    open = new OpenTransactions(options.maxTransactions, options.transactionTimeout);
  }

  <Q, R> R answer(TransactionCall<Q, R> call, Q request) {
    Transactions transactions =
        backend
            .transactions()
            .orElseThrow(() -> new NotImplementedException("the backend has no transactions"));
    return call.reply().cast(answer(transactions, call, request));
  }

  private Object answer(Transactions transactions, TransactionCall<?, ?> call, Object request) {
    if (request instanceof NextStep next) {
      return open.run(next.transaction(), next.step());
    }
    if (request instanceof Begin begin) {
      return new Handle(open.begin(() -> transactions.begin(begin.isolation(), begin.readOnly())));
    }
    if (request instanceof Handle handle) {
      return new WaitState(open.isWaiting(handle.transaction()));
    }
    if (request instanceof Program program) {
      return open.execute(() -> transactions.execute(program));
    }
    if (call.equals(TransactionCall.DESCRIBE)) {
      return transactions.transactionInfo();
    }
    // Their locks would hold up the dropping of a table, and their items are about to go.
    open.abandonAll();
    if (call.equals(TransactionCall.SET_UP)) {
      transactions.setUp();
    } else {
      transactions.tearDown();
    }
    return new Empty();
  }

  @Override
  public void close() {
    open.close();
  }
}
