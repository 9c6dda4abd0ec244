package io.snbkit.jdbc.internal;

import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.Session;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.cluster.SelfIsolating;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Any SQL database behind a JDBC driver. */
final class JdbcDatabase implements Database, SelfIsolating {
  final Connections connections;
  private final Dialect dialect;
  private volatile @Nullable BackendInfo lastInfo;

  JdbcDatabase(Connections connections) {
    this.connections = connections;
    this.dialect = connections.dialect();
  }

  @Override
  public String address() {
    return connections.address();
  }

  @Override
  public boolean isBusy() {
    return connections.areAllInUse();
  }

  @Override
  public JdbcSession open() {
    return new JdbcSession(connections, connections.open());
  }

  @Override
  public Session begin() {
    return open().begin();
  }

  @Override
  public Session begin(Isolation isolation, boolean readOnly) {
    try {
      return new JdbcSession(connections, connections.openForTransaction())
          .begin(isolation, readOnly);
    } catch (InternalException e) {
      // An old server may lack the setting. Asking costs a query, so it happens only after a
      // failure.
      transactionInfo().require(isolation);
      throw e;
    }
  }

  /** Asks the server each time. A server that says it is full is running, and has not changed. */
  @Override
  public BackendInfo describe() {
    Sql.Work<BackendInfo> ask = connection -> dialect.describe(connection, address());
    // A prompt call may skip the session's set-up, which decides whether its commits are synced.
    BackendInfo info =
        connections.choosesSyncing
            ? connections.call(ask)
            : connections
                .callPromptly(ask)
                .or(() -> Optional.ofNullable(lastInfo))
                .orElseGet(() -> connections.call(ask));
    lastInfo = info;
    return info.withTopology(JdbcHosts.behind(connections.hosts(), info.topology()));
  }

  @Override
  public TransactionInfo transactionInfo() {
    return connections.call(dialect::transactionInfo);
  }

  @Override
  public boolean canIsolate() {
    return new GaleraIsolation(connections).canIsolate();
  }

  @Override
  public void setIsolated(boolean isolated) {
    new GaleraIsolation(connections).setIsolated(isolated);
  }

  @Override
  public void close() {
    connections.close();
  }
}
