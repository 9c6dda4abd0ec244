package io.snbkit.jdbc.internal;

import io.snbkit.queries.engine.Session;
import io.snbkit.queries.engine.StatementResult;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Isolation;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A connection that is borrowed from the pool. */
final class JdbcSession implements Session {
  // The ACID suite's steps are small, and wait for a lock no longer than the dialect's timeout.
  private static final Duration BEGIN_LIMIT = Duration.ofSeconds(15);
  private static final Duration STEP_LIMIT = Duration.ofSeconds(3L * Dialect.LOCK_TIMEOUT_SECONDS);

  /** Executes a statement, and tells whether it has rows. */
  @FunctionalInterface
  private interface Execution {
    boolean run() throws SQLException;
  }

  private final Connections connections;
  private final Dialect dialect;
  private final Connection connection;
  // This is set only in a transaction of the ACID suite.
  private @Nullable Isolation isolation;
  private boolean inTransaction;
  private volatile long number;

  JdbcSession(Connections connections, Connection connection) {
    this.connections = connections;
    this.dialect = connections.dialect();
    this.connection = connection;
  }

  Session begin() {
    try {
      connection.setAutoCommit(false);
    } catch (SQLException e) {
      throw discarded(e);
    }
    inTransaction = true;
    return this;
  }

  Session begin(Isolation level, boolean readOnly) {
    try {
      boolean urlSetsLimit = limitsSilence();
      if (!urlSetsLimit) {
        Connections.limitSilence(connection, BEGIN_LIMIT);
      }
      number = dialect.begin(connection, level, readOnly);
      if (!urlSetsLimit) {
        Connections.limitSilence(connection, STEP_LIMIT);
      }
    } catch (SQLException e) {
      throw discarded(e);
    }
    isolation = level;
    inTransaction = level != Isolation.NONE;
    return this;
  }

  private boolean limitsSilence() throws SQLException {
    try {
      return connection.getNetworkTimeout() > 0;
    } catch (SQLException e) {
      if (!Sql.isUnsupported(e)) {
        throw e;
      }
      return false;
    }
  }

  private SnbException discarded(SQLException failure) {
    connections.discard(connection);
    return connections.failure(failure, Failures.Sent.STATEMENT);
  }

  @Override
  public StatementResult run(Statement statement, List<Object> values, Failures.Sent sent) {
    Optional<String> text = dialect.withLiterals(statement, values);
    try {
      if (text.isPresent()) {
        try (java.sql.Statement plain = connection.createStatement()) {
          return result(plain, () -> plain.execute(text.get()), sent);
        }
      }
      try (PreparedStatement prepared = connection.prepareStatement(statement.positional())) {
        JdbcValues.bind(prepared, statement, values, dialect);
        return result(prepared, prepared::execute, sent);
      }
    } catch (SQLException e) {
      throw dialect.statementFailure(connections, e, sent);
    }
  }

  private StatementResult result(
      java.sql.Statement statement, Execution execution, Failures.Sent sent) throws SQLException {
    try (Cancellation.Registration unused = Sql.cancellable(statement)) {
      boolean hasRows = execution.run();
      if (sent.mayWrite()) {
        dialect.requireAcknowledged(statement::getWarnings);
      }
      if (!hasRows) {
        return StatementResult.written(statement.getUpdateCount());
      }
      try (ResultSet rows = statement.getResultSet()) {
        return StatementResult.of(JdbcValues.rows(rows, dialect::column));
      }
    }
  }

  /**
   * Commits the batch as a whole, since a commit for each row would wait for the disk each time.
   */
  @Override
  public void runBatch(Statement statement, List<List<Object>> batch) {
    // Statements with literals all differ, so they make no batch.
    if (!batch.isEmpty() && dialect.withLiterals(statement, batch.get(0)).isPresent()) {
      batch.forEach(values -> run(statement, values, Failures.Sent.STATEMENT));
      return;
    }
    try (PreparedStatement prepared = connection.prepareStatement(statement.positional())) {
      connection.setAutoCommit(false);
      inTransaction = true;
      for (List<Object> values : batch) {
        JdbcValues.bind(prepared, statement, values, dialect);
        prepared.addBatch();
      }
      try (Cancellation.Registration unused = Sql.cancellable(prepared)) {
        prepared.executeBatch();
      }
      connection.setAutoCommit(true);
      inTransaction = false;
    } catch (SQLException e) {
      throw dialect.statementFailure(connections, e, Failures.Sent.STATEMENT);
    }
  }

  @Override
  public void commit(Failures.Sent sent) {
    try {
      end(true);
    } catch (SQLException e) {
      throw dialect.statementFailure(connections, e, sent);
    }
  }

  /** A dialect may have begun with plain SQL, of which the driver knows nothing. */
  private void end(boolean commit) throws SQLException {
    if (!inTransaction) {
      return;
    }
    if (connection.getAutoCommit()) {
      try (java.sql.Statement end = connection.createStatement()) {
        end.execute(commit ? "COMMIT" : "ROLLBACK");
        dialect.requireAcknowledged(end::getWarnings);
      }
    } else if (commit) {
      dialect.commit(connection);
      dialect.requireAcknowledged(connection::getWarnings);
    } else {
      connection.rollback();
    }
    inTransaction = false;
  }

  @Override
  public boolean isWaiting() {
    // The transactions may hold every connection of the pool.
    return connections.callPromptly(other -> dialect.isWaiting(other, number)).orElse(false);
  }

  @Override
  public void close() {
    try {
      end(false);
      if (isolation != null) {
        Sql.run(connection, dialect.afterEnd(isolation));
      }
      connection.close();
    } catch (SQLException e) {
      // Closing the connection rolls back whatever is left.
      connections.discard(connection);
    }
  }
}
