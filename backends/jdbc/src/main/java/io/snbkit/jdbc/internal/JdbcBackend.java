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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What every SQL database offers: transactions, and none of the 29 operations. */
class JdbcBackend implements Backend, Transactions {
  private final Connections connections;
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
