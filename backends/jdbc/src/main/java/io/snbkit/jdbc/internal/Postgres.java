package io.snbkit.jdbc.internal;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.postgresql.PGConnection;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** PostgreSQL. */
final class Postgres implements Dialect {
  // A serialization failure, a deadlock and a lock timeout.
  private static final Set<String> CONFLICTS = Set.of("40001", "40P01", "55P03");
  // A repeated key, a missing reference, and a text too long for its index.
  private static final Map<String, ErrorCode> REFUSALS =
      Map.of(
          "23505",
          ErrorCode.ALREADY_EXISTS,
          "23503",
          ErrorCode.NOT_FOUND,
          "54000",
          ErrorCode.INVALID_ARGUMENT);
  private static final String BLOCKERS =
      "SELECT cardinality(pg_blocking_pids(CAST(%s AS integer)))";

  @Override
  public String scheme() {
    return "jdbc:postgresql";
  }

  /**
   * For queries this short, compiling, planning anew and starting workers cost more than they save.
   */
  @Override
  public Optional<String> sessionSetUp() {
    // An engine that lacks one of the settings has no row for it.
    return Optional.of(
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
        "loginTimeout",
        Long.toString(timeout.toSeconds()),
        "authenticationPluginClassName",
        PostgresPassword.class.getName());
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
          List.of(
              "BEGIN ISOLATION LEVEL %s %s; SET LOCAL lock_timeout = '%ss'; SET LOCAL enable_seqscan = off"
                  .formatted(
                      Dialect.level(isolation),
                      readOnly ? "READ ONLY" : "READ WRITE",
                      LOCK_TIMEOUT_SECONDS)));
    }
    return connection.unwrap(PGConnection.class).getBackendPID();
  }

  @Override
  public boolean isWaiting(Connection connection, long session) throws SQLException {
    return Sql.numbers(connection, BLOCKERS.formatted("?"), session).get(0) > 0;
  }

  @Override
  public boolean isConflict(SQLException failure) {
    return CONFLICTS.contains(String.valueOf(failure.getSQLState()));
  }

  @Override
  public boolean isUnknownDatabase(SQLException failure) {
    return "3D000".equals(failure.getSQLState());
  }

  @Override
  public boolean isRefusedLogin(SQLException failure) {
    // The user lacks the right to connect to this database.
    return isForbidden(failure);
  }

  @Override
  public boolean isFull(SQLException failure) {
    return "53300".equals(failure.getSQLState());
  }

  @Override
  public boolean isReadOnly(SQLException failure) {
    return "25006".equals(failure.getSQLState());
  }

  /**
   * Only these classes of SQLSTATE are certain. After an I/O error or an internal one, or an
   * engine's "statement completion unknown", the commit may have happened.
   */
  @Override
  public Optional<ErrorCode> rolledBack(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    // A lack of disk or memory, an object that is not ready, and a statement's timeout.
    if (state.startsWith("53") || state.startsWith("55") || state.equals("57014")) {
      return Optional.of(ErrorCode.UNAVAILABLE);
    }
    // A user's constraint, view or trigger.
    if (state.startsWith("23") || state.startsWith("44") || state.startsWith("P0")) {
      return Optional.of(ErrorCode.INVALID_ARGUMENT);
    }
    return state.startsWith("0A") ? Optional.of(ErrorCode.NOT_IMPLEMENTED) : Optional.empty();
  }

  /** The kind of error, if the server rolled a statement back because of its values. */
  static Optional<ErrorCode> refusal(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    return Optional.ofNullable(
        REFUSALS.getOrDefault(state, state.startsWith("22") ? ErrorCode.INVALID_ARGUMENT : null));
  }

  static boolean isForbidden(SQLException failure) {
    return "42501".equals(failure.getSQLState());
  }

  /** Something has the name of a table or an index that must be made. */
  static boolean isInTheWay(SQLException failure) {
    return "42P07".equals(failure.getSQLState());
  }

  static boolean lacksCharacter(SQLException failure) {
    return "22P05".equals(failure.getSQLState());
  }

  /** The server's message with its detail, which names the key. */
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
