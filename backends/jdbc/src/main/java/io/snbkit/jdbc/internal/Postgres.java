package io.snbkit.jdbc.internal;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.postgresql.PGConnection;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** The dialect of PostgreSQL. */
final class Postgres implements Dialect {
  private static final String BLOCKERS =
      "SELECT cardinality(pg_blocking_pids(CAST(%s AS integer)))";

  @Override
  public String scheme() {
    return "jdbc:postgresql";
  }

  /**
   * Turns off compiling, replanning and workers, which cost such short queries more than they save.
   */
  @Override
  public List<String> sessionSetUp() {
    // An engine that lacks one of the settings has no row for it.
    return List.of(
        """
        SELECT set_config(name, wanted, false)
        FROM pg_settings JOIN (
          VALUES ('jit', 'off'), ('plan_cache_mode', 'force_generic_plan'),
            ('max_parallel_workers_per_gather', '0'), ('random_page_cost', '1.1')
        ) ours (name, wanted) USING (name)
        WHERE source <> 'client'
        """);
  }

  @Override
  public Map<String, String> loginSettings(Duration timeout) {
    return Map.of(
        "loginTimeout", Long.toString(timeout.toSeconds()),
        "authenticationPluginClassName", MissingPasswordPlugin.class.getName());
  }

  @Override
  public String connectionLimitQuery() {
    return """
    SELECT sum(CAST(setting AS integer) * CASE name WHEN 'max_connections' THEN 1 ELSE -1 END)
    FROM pg_settings
    WHERE name IN ('max_connections', 'superuser_reserved_connections', 'reserved_connections')
    """;
  }

  @Override
  public java.sql.Driver driver() {
    return new org.postgresql.Driver();
  }

  @Override
  public boolean accepts(String url) {
    return new org.postgresql.Driver().acceptsURL(url);
  }

  @Override
  public String exampleUrl() {
    return "jdbc:postgresql://127.0.0.1:5432/DATABASE?user=NAME";
  }

  @Override
  public TransactionInfo transactionInfo(Connection connection) throws SQLException {
    return new TransactionInfo(
        List.of(Isolation.values()), true, Sql.works(connection, BLOCKERS.formatted(0)));
  }

  @Override
  public List<String> createItems() {
    return List.of(
        "CREATE TABLE %s (%s)".formatted(SqlTransaction.TABLE, SqlTransaction.COLUMNS),
        "CREATE INDEX ON %s (target_id)".formatted(SqlTransaction.TABLE));
  }

  @Override
  public long begin(Connection connection, Isolation isolation, boolean readOnly)
      throws SQLException {
    if (isolation != Isolation.NONE) {
      // SET takes no snapshot. A scan of the small table would make every serializable transaction
      // conflict with every other.
      Sql.run(
          connection,
          "BEGIN ISOLATION LEVEL %s %s; SET LOCAL lock_timeout = '%ss'; SET LOCAL enable_seqscan = off"
              .formatted(
                  Dialect.level(isolation),
                  readOnly ? "READ ONLY" : "READ WRITE",
                  LOCK_TIMEOUT_SECONDS));
    }
    return connection.unwrap(PGConnection.class).getBackendPID();
  }

  @Override
  public boolean isWaiting(Connection connection, long session) throws SQLException {
    return Sql.numbers(connection, BLOCKERS.formatted("?"), session).get(0) > 0;
  }

  @Override
  public Fault classify(SQLException failure) {
    return switch (String.valueOf(failure.getSQLState())) {
      // These are a serialization failure, a deadlock and a lock timeout.
      case "40001", "40P01", "55P03" -> Fault.CONFLICT;
      case "3D000" -> Fault.UNKNOWN_DATABASE;
      case "53300" -> Fault.SERVER_FULL;
      case "25006" -> Fault.READ_ONLY;
      default -> isForbidden(failure) ? Fault.DENIED : Fault.OTHER;
    };
  }

  /**
   * Trusts only the classes of SQLSTATE that prove a rollback. After an I/O error, an internal
   * error or an engine's "statement completion unknown", the commit may have happened.
   */
  @Override
  public Optional<ErrorCode> rolledBack(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    // These are a lack of disk or memory, an object that is not ready, and a statement's timeout.
    if (state.startsWith("53") || state.startsWith("55") || state.equals("57014")) {
      return Optional.of(ErrorCode.UNAVAILABLE);
    }
    // These come from a user's constraint, view or trigger.
    if (state.startsWith("23") || state.startsWith("44") || state.startsWith("P0")) {
      return Optional.of(ErrorCode.INVALID_ARGUMENT);
    }
    return state.startsWith("0A") ? Optional.of(ErrorCode.NOT_IMPLEMENTED) : Optional.empty();
  }

  /** Returns the kind of error, if the server rolled a statement back because of its values. */
  static Optional<ErrorCode> refusal(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    return switch (state) {
      // These are a repeated key, a missing reference, and a text too long for its index.
      case "23505" -> Optional.of(ErrorCode.ALREADY_EXISTS);
      case "23503" -> Optional.of(ErrorCode.NOT_FOUND);
      case "54000" -> Optional.of(ErrorCode.INVALID_ARGUMENT);
      default ->
          state.startsWith("22") ? Optional.of(ErrorCode.INVALID_ARGUMENT) : Optional.empty();
    };
  }

  static boolean isForbidden(SQLException failure) {
    return "42501".equals(failure.getSQLState());
  }

  static boolean isNameTaken(SQLException failure) {
    return "42P07".equals(failure.getSQLState());
  }

  static boolean isOutsideEncoding(SQLException failure) {
    return "22P05".equals(failure.getSQLState());
  }

  /** Returns the server's message with its detail, which names the key. */
  static String reason(SQLException failure) {
    ServerErrorMessage answer =
        failure instanceof PSQLException known ? known.getServerErrorMessage() : null;
    if (answer == null) {
      return Failures.reason(failure);
    }
    return answer.getMessage()
        + (answer.getDetail() == null ? "" : " (" + Display.cut(answer.getDetail()) + ")");
  }
}
