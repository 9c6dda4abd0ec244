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
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The backend of any SQL database. It offers transactions, and none of the 29 operations. */
class JdbcBackend implements Backend, Transactions {
  final Connections connections;

  private final Dialect dialect;
  private volatile @Nullable BackendInfo lastInfo;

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

  /** Asks the server each time. A server that says it is full is running, and has not changed. */
  @Override
  public final BackendInfo info() {
    BackendInfo info =
        connections
            .callPromptly(this::describe)
            .or(() -> Optional.ofNullable(lastInfo))
            .orElseGet(() -> connections.call(this::describe));
    lastInfo = info;
    return info;
  }

  BackendInfo describe(Connection connection) throws SQLException {
    // The driver knows the product from the login, so only a query shows that the server answers.
    Sql.numbers(connection, "SELECT 1");
    DatabaseMetaData server = connection.getMetaData();
    return new BackendInfo(
        server.getDatabaseProductName() + " " + server.getDatabaseProductVersion(), Set.of());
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
    connections.call(on -> Sql.run(on, "DROP TABLE IF EXISTS " + SqlTransaction.TABLE));
  }

  @Override
  public Transaction begin(Isolation isolation, boolean readOnly) {
    try {
      return new SqlTransaction(connections, isolation, readOnly);
    } catch (InternalException e) {
      // An old server may lack the setting. Asking costs a query, so it happens only after a
      // failure.
      transactionInfo().require(isolation);
      throw e;
    }
  }

  @Override
  public void close() {
    connections.close();
  }
}
