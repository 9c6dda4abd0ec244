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

/** Where SQL databases differ. */
interface Dialect {
  /** A lock wait that is longer than this ends as a conflict. */
  int LOCK_TIMEOUT_SECONDS = 20;

  String scheme();

  java.sql.Driver driver();

  /** The driver's settings for a login that may take that long. Those in the URL win. */
  Map<String, String> loginSettings(Duration timeout);

  /** A query for the number of connections that the server allows its ordinary users. */
  String connectionLimitQuery();

  /** What each new connection runs first. */
  default Optional<String> sessionSetUp() {
    return Optional.empty();
  }

  boolean accepts(String url);

  String exampleUrl();

  TransactionInfo transactionInfo(Connection connection) throws SQLException;

  /** The statements that create {@link SqlTransaction#TABLE}. */
  List<String> createItems();

  /** Begins a transaction, or none for {@link Isolation#NONE}, and returns the session's number. */
  long begin(Connection connection, Isolation isolation, boolean readOnly) throws SQLException;

  /** The statements that undo what {@link #begin} has set for the session. */
  default List<String> afterEnd(Isolation isolation) {
    return List.of();
  }

  /** Asks over another connection whether that session is waiting for a lock. */
  boolean isWaiting(Connection connection, long session) throws SQLException;

  boolean isConflict(SQLException failure);

  boolean isUnknownDatabase(SQLException failure);

  boolean isRefusedLogin(SQLException failure);

  /** Whether a login failed because the server, the database or the user has no slot left. */
  boolean isFull(SQLException failure);

  /** Whether the server refused to write, as a replica does. */
  boolean isReadOnly(SQLException failure);

  /** The kind of error, if the server has said that the statement had no effect. */
  default Optional<ErrorCode> rolledBack(SQLException failure) {
    return Optional.empty();
  }

  /** Both have snapshot isolation, if at all, under the name of repeatable read. */
  static String level(Isolation isolation) {
    return (isolation == Isolation.SNAPSHOT ? Isolation.REPEATABLE_READ : isolation)
        .name()
        .replace('_', ' ');
  }
}
