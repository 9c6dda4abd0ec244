package io.snbkit.jdbc.internal;

import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.TypedList;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLWarning;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts of the backend in which SQL databases differ. */
interface Dialect {
  /** A lock wait that is longer than this ends as a conflict. */
  int LOCK_TIMEOUT_SECONDS = 20;

  /** The failures that get an error of their own. */
  enum Fault {
    CONFLICT,
    UNKNOWN_DATABASE,
    /** The user may not log in, or lacks a right. A wrong password has a standard SQLSTATE. */
    DENIED,
    /** The server, the database or the user has no connection left. */
    SERVER_FULL,
    /** The server refused to write, as a replica does. */
    READ_ONLY,
    /** The node is cut off from its cluster or still joining it, and has not begun the request. */
    NOT_READY,
    OTHER
  }

  /** Fetches the warnings of a statement or a connection, which may cost a round trip. */
  @FunctionalInterface
  interface Warnings {
    @Nullable SQLWarning first() throws SQLException;
  }

  java.sql.Driver driver();

  /** Returns the driver's settings for a login with this timeout. Settings in the URL win. */
  default Map<String, String> loginSettings(Duration timeout) {
    return Map.of();
  }

  /** Returns a query for the number of connections that the server allows its ordinary users. */
  default Optional<String> connectionLimitQuery() {
    return Optional.empty();
  }

  /** Returns the statements without which a session would misread or misspell values. */
  default List<String> setUp() {
    return List.of();
  }

  /** Returns the statements that put a session's time zone at UTC. */
  default List<String> useUtc() {
    return List.of();
  }

  /** Returns the statements without which a session's commits could be lost in a power cut. */
  default List<String> syncCommits() {
    return List.of();
  }

  /** Returns the statements that stop the syncing of this session's commits, and of no other's. */
  default List<String> skipSyncs() {
    return List.of();
  }

  /** Returns an example of a right URL, if this one is wrong. */
  default Optional<String> exampleInPlaceOf(String url) {
    return Optional.empty();
  }

  /** Types a failed login, if the usual advice about a server would mislead. */
  default Optional<SnbException> loginFailure(String address, SQLException cause) {
    return Optional.empty();
  }

  /** The driver knows the product from the login, so only a query shows that the server answers. */
  default void ping(Connection connection) throws SQLException {
    Sql.numbers(connection, "SELECT 1");
  }

  /** Names the product, and goes by the address for the instance. */
  default BackendInfo describe(Connection connection, String address) throws SQLException {
    ping(connection);
    DatabaseMetaData server = connection.getMetaData();
    String name = server.getDatabaseProductName() + " " + server.getDatabaseProductVersion();
    return new BackendInfo(name, Set.of()).withInstance(InstanceIds.at(name, List.of(address)));
  }

  /** Returns a list of numbers or texts as the driver takes it. */
  default Object array(Connection connection, TypedList list) throws SQLException {
    String type =
        switch (list.kind()) {
          case LONG -> "BIGINT";
          case INT -> "INTEGER";
          default -> "VARCHAR";
        };
    Object array = connection.createArrayOf(type, list.toArray());
    // SQLite's driver says so in this way, and the list would be bound as NULL.
    if (array == null) {
      throw new SQLFeatureNotSupportedException("no arrays");
    }
    return array;
  }

  /** Returns the statement with its values as literals, if the driver cannot bind them safely. */
  default Optional<String> withLiterals(Statement statement, List<Object> values) {
    return Optional.empty();
  }

  /** Reads a column of the current row as {@link JdbcValues#column} does. */
  default @Nullable Object column(ResultSet rows, int column) throws SQLException {
    return JdbcValues.column(rows, column);
  }

  /** Types the failure of a statement from a query file, or of its commit. */
  default SnbException statementFailure(
      Connections connections, SQLException cause, Failures.Sent sent) {
    return connections.failure(cause, sent);
  }

  TransactionInfo transactionInfo(Connection connection) throws SQLException;

  /** Begins a transaction, or none for {@link Isolation#NONE}, and returns the session's number. */
  long begin(Connection connection, Isolation isolation, boolean readOnly) throws SQLException;

  /** Commits a transaction that began when autocommit was turned off. */
  default void commit(Connection connection) throws SQLException {
    connection.commit();
  }

  /** Throws if a commit's warnings take back the success that the server has reported. */
  default void requireAcknowledged(Warnings warnings) throws SQLException {}

  /** Returns the statements that undo what {@link #begin} has set for the session. */
  default List<String> afterEnd(Isolation isolation) {
    return List.of();
  }

  /** Asks over another connection whether that session is waiting for a lock. */
  boolean isWaiting(Connection connection, long session) throws SQLException;

  Fault classify(SQLException failure);

  /** Returns the kind of error, if the server has said that the statement had no effect. */
  default Optional<ErrorCode> rolledBack(SQLException failure) {
    return Optional.empty();
  }

  /** Returns the SQL name of a level. Both databases call snapshot isolation repeatable read. */
  static String level(Isolation isolation) {
    return (isolation == Isolation.SNAPSHOT ? Isolation.REPEATABLE_READ : isolation)
        .name()
        .replace('_', ' ');
  }

  /** Tells whether a password stands where the driver would take it for a name, and quote it. */
  static boolean misplacesLogin(String url) {
    return Pattern.compile("(?i)[^?]*([@&;]|password=|\\?.*[?;, ]password=)")
        .matcher(url)
        .lookingAt();
  }
}
