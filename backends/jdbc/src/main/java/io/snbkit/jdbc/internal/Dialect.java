package io.snbkit.jdbc.internal;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    OTHER
  }

  String scheme();

  java.sql.Driver driver();

  /** Returns the driver's settings for a login with this timeout. Settings in the URL win. */
  Map<String, String> loginSettings(Duration timeout);

  /** Returns a query for the number of connections that the server allows its ordinary users. */
  String connectionLimitQuery();

  /** Returns the statements that each new connection runs first. */
  default List<String> sessionSetUp() {
    return List.of();
  }

  boolean accepts(String url);

  String exampleUrl();

  TransactionInfo transactionInfo(Connection connection) throws SQLException;

  /** Returns the statements that create {@link SqlTransaction#TABLE}. */
  List<String> createItems();

  /** Begins a transaction, or none for {@link Isolation#NONE}, and returns the session's number. */
  long begin(Connection connection, Isolation isolation, boolean readOnly) throws SQLException;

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
}
