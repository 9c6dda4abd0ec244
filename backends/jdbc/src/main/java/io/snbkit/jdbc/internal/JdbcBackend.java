package io.snbkit.jdbc.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.sql.DatabaseMetaData;
import java.util.List;
import java.util.Set;

/** What every SQL database offers: transactions, and none of the 29 operations. */
class JdbcBackend implements Backend, Transactions {
  private final Connections connections;
  private final Dialect dialect;

  JdbcBackend(Connections connections) {
    this.connections = connections;
    this.dialect = connections.dialect();
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    throw new NotImplementedException(
        "a %s: backend has transactions for 'snbkit acid', and no %s"
            .formatted(dialect.scheme(), operation.type()));
  }

  @Override
  public BackendInfo info() {
    return connections.call(
        connection -> {
          DatabaseMetaData server = connection.getMetaData();
          return new BackendInfo(
              server.getDatabaseProductName() + " " + server.getDatabaseProductVersion(), Set.of());
        });
  }

  @Override
  public TransactionInfo transactionInfo() {
    return connections.call(dialect::transactionInfo);
  }

  @Override
  public void setUp() {
    tearDown();
    connections.call(connection -> Sql.run(connection, dialect.createItems()));
  }

  @Override
  public void tearDown() {
    connections.call(
        connection -> Sql.run(connection, List.of("DROP TABLE IF EXISTS " + SqlTransaction.TABLE)));
  }

  @Override
  public Transaction begin(Isolation isolation, boolean readOnly) {
    try {
      return SqlTransaction.begin(connections, dialect, isolation, readOnly);
    } catch (InternalException e) {
      // Asked only now, since it costs a query: an old server may lack the setting.
      transactionInfo().require(isolation);
      throw e;
    }
  }

  @Override
  public void close() {
    connections.close();
  }
}
