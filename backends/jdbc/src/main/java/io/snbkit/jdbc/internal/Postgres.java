package io.snbkit.jdbc.internal;

import io.snbkit.queries.statements.TypedList;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.postgresql.PGConnection;
import org.postgresql.util.PSQLException;
import org.postgresql.util.PSQLWarning;
import org.postgresql.util.ServerErrorMessage;

/** The dialect of PostgreSQL. */
final class Postgres implements Dialect {
  static final String SCHEME = "jdbc:postgresql";

  // A replica and a copy of the folder have the same identifier, so the port and role count too.
  private static final String CLUSTER =
      "SELECT concat_ws(' ', system_identifier, current_setting('port'), pg_is_in_recovery(),"
          + " current_database()) FROM pg_control_system()";
  // The session's own settings are asked for, since the URL or the role can change them.
  private static final String UNSYNCED =
      "SELECT 1 WHERE 'off' IN (current_setting('fsync'), current_setting('synchronous_commit'))";
  private static final String START = "SELECT extract(epoch FROM pg_postmaster_start_time())";
  private static final String BLOCKERS =
      "SELECT cardinality(pg_blocking_pids(CAST(%s AS integer)))";
  private static final String COMPLETION_UNKNOWN = "40003";

  @Override
  public List<String> useUtc() {
    return List.of("SET TIME ZONE 'UTC'");
  }

  @Override
  public List<String> skipSyncs() {
    return List.of("SET synchronous_commit = off");
  }

  @Override
  public Map<String, String> loginSettings(Duration timeout) {
    return Map.of(
        "loginTimeout", Long.toString(timeout.toSeconds()),
        "authenticationPluginClassName", MissingPasswordPlugin.class.getName());
  }

  @Override
  public Optional<String> connectionLimitQuery() {
    return Optional.of(
        """
        SELECT sum(CAST(setting AS integer) * CASE name WHEN 'max_connections' THEN 1 ELSE -1 END)
        FROM pg_settings
        WHERE name IN ('max_connections', 'superuser_reserved_connections', 'reserved_connections')
        """);
  }

  @Override
  public java.sql.Driver driver() {
    return new org.postgresql.Driver();
  }

  @Override
  public Optional<String> exampleInPlaceOf(String url) {
    return Dialect.misplacesLogin(url) || !new org.postgresql.Driver().acceptsURL(url)
        ? Optional.of(SCHEME + "://127.0.0.1:5432/DATABASE?user=NAME")
        : Optional.empty();
  }

  /** Identifies the database on any route. An engine that lacks the functions goes by address. */
  @Override
  public BackendInfo describe(Connection connection, String address) throws SQLException {
    String product = Dialect.super.describe(connection, address).name();
    boolean unsynced = !Sql.textsIfSupported(connection, UNSYNCED).isEmpty();
    String name = product + (unsynced ? ", SYNC IS OFF" : "");
    String instance =
        Sql.textsIfSupported(connection, CLUSTER).stream()
            .findFirst()
            .map(cluster -> InstanceIds.of(List.of(name, cluster)))
            .orElseGet(() -> InstanceIds.at(name, List.of(address)));
    String dataset = GraphSchema.fingerprint(connection).map(Object::toString).orElse("");
    String start = String.join("", Sql.textsIfSupported(connection, START));
    return new BackendInfo(
        name, Set.of(), instance, dataset, unsynced, start, PostgresTopology.of(connection, name));
  }

  /** The driver sends an array of this class in binary, and need not look its type up. */
  @Override
  public Object array(Connection connection, TypedList list) {
    return switch (list.kind()) {
      case LONG -> list.stream().mapToLong(Long.class::cast).toArray();
      case INT -> list.stream().mapToInt(Integer.class::cast).toArray();
      default -> list.toArray(String[]::new);
    };
  }

  @Override
  public SnbException statementFailure(
      Connections connections, SQLException cause, Failures.Sent sent) {
    return refusal(cause)
        .map(
            code ->
                code.exception("%s was refused: %s".formatted(sent.name(), reason(cause)), cause))
        .orElseGet(() -> GraphSchema.failure(connections, cause, sent));
  }

  /**
   * If the wait for a synchronous standby is cancelled, the server reports success and only warns.
   * That commit may be lost in a failover.
   */
  @Override
  public void requireAcknowledged(Warnings warnings) throws SQLException {
    for (SQLWarning one = warnings.first(); one != null; one = one.getNextWarning()) {
      ServerErrorMessage said = one instanceof PSQLWarning own ? own.getServerErrorMessage() : null;
      // The text is in the server's language, and the warning has no code of its own.
      if (said != null && "SyncRepWaitForLSN".equals(said.getRoutine())) {
        throw new SQLException(reason(said), COMPLETION_UNKNOWN, one);
      }
    }
  }

  @Override
  public TransactionInfo transactionInfo(Connection connection) throws SQLException {
    return new TransactionInfo(
        List.of(Isolation.values()), true, Sql.works(connection, BLOCKERS.formatted(0)));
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
      case "0A000" -> refusesReadWrite(failure) ? Fault.READ_ONLY : Fault.OTHER;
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

  /**
   * A standby calls READ WRITE unsupported. The routine says so in any of the server's languages.
   */
  private static boolean refusesReadWrite(SQLException failure) {
    ServerErrorMessage said =
        failure instanceof PSQLException known ? known.getServerErrorMessage() : null;
    return said != null && "call_bool_check_hook".equals(said.getRoutine());
  }

  static boolean isOutsideEncoding(SQLException failure) {
    return "22P05".equals(failure.getSQLState());
  }

  /** Returns the server's message with its detail, which names the key. */
  static String reason(SQLException failure) {
    ServerErrorMessage answer =
        failure instanceof PSQLException known ? known.getServerErrorMessage() : null;
    return answer == null ? Failures.reason(failure) : reason(answer);
  }

  private static String reason(ServerErrorMessage answer) {
    return answer.getMessage()
        + (answer.getDetail() == null ? "" : " (" + Display.cut(answer.getDetail()) + ")");
  }
}
