package io.snbkit.server;

import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.TransactionCall.Begin;
import io.snbkit.protocol.remote.TransactionCall.Empty;
import io.snbkit.protocol.remote.TransactionCall.Handle;
import io.snbkit.protocol.remote.TransactionCall.NextStep;
import io.snbkit.protocol.remote.TransactionCall.WaitState;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers the {@link TransactionCall}s of both protocols. */
final class TransactionService {
  final OpenTransactions open;

  private final Backend backend;
  private final @Nullable Isolation onlyIsolation;

  TransactionService(Backend backend, ServerOptions options) {
    this.backend = backend;
    onlyIsolation = options.isolation;
    if (onlyIsolation != null) {
      transactions().transactionInfo().require(onlyIsolation);
    }
    open = new OpenTransactions(options.maxTransactions, options.transactionTimeout);
  }

  private Transactions transactions() {
    return backend
        .transactions()
        .orElseThrow(() -> new NotImplementedException("the backend has no transactions"));
  }

  <Q, R> R answer(TransactionCall<Q, R> call, Q request) {
    return call.reply().cast(answer(transactions(), call, request));
  }

  private Object answer(Transactions transactions, TransactionCall<?, ?> call, Object request) {
    if (request instanceof NextStep next) {
      return open.run(next.transaction(), next.step());
    }
    if (request instanceof Begin begin) {
      requireOffered(begin.isolation());
      return new Handle(open.begin(() -> transactions.begin(begin.isolation(), begin.readOnly())));
    }
    if (request instanceof Handle handle) {
      return new WaitState(open.isWaiting(handle.transaction()));
    }
    if (request instanceof Program program) {
      requireOffered(program.isolation());
      return open.execute(() -> transactions.execute(program));
    }
    if (call.equals(TransactionCall.DESCRIBE)) {
      TransactionInfo all = transactions.transactionInfo();
      return onlyIsolation == null
          ? all
          : new TransactionInfo(List.of(onlyIsolation), all.interactive(), all.reportsWaits());
    }
    // Open transactions would block the dropping of a table, and their items are about to go.
    open.abandonAll();
    if (call.equals(TransactionCall.SET_UP)) {
      transactions.setUp();
    } else {
      transactions.tearDown();
    }
    return new Empty();
  }

  private void requireOffered(Isolation isolation) {
    if (onlyIsolation != null && onlyIsolation != isolation) {
      throw new InvalidArgumentException(
          "this server was started with --isolation %s; give that setting"
              .formatted(EnumNames.id(onlyIsolation)));
    }
  }
}
