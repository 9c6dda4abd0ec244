package io.snbkit.jdbc.internal;

import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mariadb.jdbc.Configuration;
import org.mariadb.jdbc.export.HaMode;

/** The dialect of MariaDB with InnoDB. */
final class MariaDb implements Dialect {
  static final String SCHEME = "jdbc:mariadb";

  private static final String WAITING =
      "SELECT trx_mysql_thread_id FROM information_schema.innodb_trx WHERE trx_state = 'LOCK WAIT'";
  private static final String DATABASE =
      "SELECT concat_ws(' ', @@hostname, @@port, @@datadir, @@read_only, database())";
  // At 0 and 2, the log reaches the disk only once a second.
  private static final String UNSYNCED =
      "SELECT 1 FROM dual WHERE @@innodb_flush_log_at_trx_commit IN (0, 2)";
  // The start is known only to the second, so the part of a UUID that is drawn at each start counts
  // too.
  private static final String START =
      "SELECT concat(unix_timestamp() - CAST(variable_value AS SIGNED), '-', substr(uuid(), 20, 4))"
          + " FROM information_schema.global_status WHERE variable_name = 'UPTIME'";
  // InnoDB refreshes that table only when nobody has read it for 100 ms.
  private static final Duration REFRESH = Duration.ofMillis(115);

  private long lastAsked = System.nanoTime();

  @Override
  public java.sql.Driver driver() {
    return new org.mariadb.jdbc.Driver();
  }

  @Override
  public Map<String, String> loginSettings(Duration timeout) {
    return Map.of(
        "connectTimeout",
        Long.toString(timeout.toMillis()),
        "socketFactory",
        KeptSockets.class.getName());
  }

  @Override
  public Optional<String> connectionLimitQuery() {
    return Optional.of("SELECT @@max_connections");
  }

  @Override
  public List<String> useUtc() {
    return List.of("SET time_zone = '+00:00'");
  }

  @Override
  public Optional<String> exampleInPlaceOf(String url) {
    return Dialect.misplacesLogin(url) || !accepts(url)
        ? Optional.of(SCHEME + "://127.0.0.1:3306/DATABASE?user=NAME")
        : Optional.empty();
  }

  private static boolean accepts(String url) {
    try {
      Configuration parsed = Configuration.parse(url);
      if (parsed == null) {
        return false;
      }
      refuseHarmfulOptions(parsed);
      return parsed.database() != null
          && parsed.addresses().stream().allMatch(host -> host.port <= Character.MAX_VALUE);
    } catch (SQLException e) {
      return false;
    }
  }

  private static void refuseHarmfulOptions(Configuration url) {
    if (url.haMode() != HaMode.NONE) {
      throw new InvalidArgumentException(
          "in a failover mode, MariaDB's driver sends a statement again after a lost connection;"
              + " start the URL with jdbc:mariadb://");
    }
    if (url.useAffectedRows()) {
      throw new InvalidArgumentException(
          "with useAffectedRows, a row that keeps its value would count as missing; take that out"
              + " of the URL");
    }
  }

  /** Identifies the database on any route. */
  @Override
  public BackendInfo describe(Connection connection, String address) throws SQLException {
    String product = Dialect.super.describe(connection, address).name();
    boolean unsynced = !Sql.texts(connection, UNSYNCED).isEmpty();
    String name = product + (unsynced ? ", SYNC IS OFF" : "");
    String instance = InstanceIds.of(List.of(name, Sql.texts(connection, DATABASE).get(0)));
    String start = String.join("", Sql.textsIfSupported(connection, START));
    return new BackendInfo(
        name, Set.of(), instance, "", unsynced, start, MariaDbTopology.of(connection, name));
  }

  @Override
  public synchronized TransactionInfo transactionInfo(Connection connection) throws SQLException {
    List<Isolation> isolations = new ArrayList<>(List.of(Isolation.values()));
    if (!Sql.works(connection, "SELECT @@innodb_snapshot_isolation")) {
      isolations.remove(Isolation.SNAPSHOT);
    }
    // The query needs the PROCESS privilege.
    boolean reportsWaits = Sql.works(connection, WAITING);
    lastAsked = System.nanoTime();
    return new TransactionInfo(isolations, true, reportsWaits);
  }

  @Override
  public long begin(Connection connection, Isolation isolation, boolean readOnly)
      throws SQLException {
    if (isolation != Isolation.NONE) {
      Sql.run(
          connection,
          List.of(
              "SET innodb_lock_wait_timeout = "
                  + LOCK_TIMEOUT_SECONDS
                  + (isolation == Isolation.SNAPSHOT ? ", innodb_snapshot_isolation = ON" : ""),
              "SET TRANSACTION ISOLATION LEVEL " + Dialect.level(isolation),
              "START TRANSACTION " + (readOnly ? "READ ONLY" : "READ WRITE")));
    }
    return connection.unwrap(org.mariadb.jdbc.Connection.class).getThreadId();
  }

  @Override
  public List<String> afterEnd(Isolation isolation) {
    return isolation == Isolation.SNAPSHOT
        ? List.of("SET innodb_snapshot_isolation = DEFAULT")
        : List.of();
  }

  /** Also returns false while InnoDB's answer would be stale. */
  @Override
  public synchronized boolean isWaiting(Connection connection, long session) throws SQLException {
    if (System.nanoTime() - lastAsked < REFRESH.toNanos()) {
      return false;
    }
    List<Long> waiting = Sql.numbers(connection, WAITING);
    lastAsked = System.nanoTime();
    return waiting.contains(session);
  }

  @Override
  public Fault classify(SQLException failure) {
    return switch (failure.getErrorCode()) {
      // These are a record that changed since the snapshot, a lock timeout and a deadlock.
      case 1020, 1205, 1213 -> Fault.CONFLICT;
      case 1049 -> Fault.UNKNOWN_DATABASE;
      // These are a denied database, a blocked host, a host without rights, an expired password
      // (twice) and a locked account.
      case 1044, 1129, 1130, 1820, 1862, 4151 -> Fault.DENIED;
      // These are the connection limits of the server, of every user and of one account.
      case 1040, 1203, 1226 -> Fault.SERVER_FULL;
      // These are the option read_only, a read-only transaction and a read-only storage engine.
      case 1290, 1792, 1836 -> Fault.READ_ONLY;
      // A Galera node that lacks a quorum, or is catching up, refuses before it does anything.
      case 1047 -> Fault.NOT_READY;
      default -> Fault.OTHER;
    };
  }

  /** Trusts only the errors that refuse a statement before it can commit. */
  @Override
  public Optional<ErrorCode> rolledBack(SQLException failure) {
    return switch (failure.getErrorCode()) {
      case 1062, 1586 -> Optional.of(ErrorCode.ALREADY_EXISTS);
      case 1216, 1452 -> Optional.of(ErrorCode.NOT_FOUND);
      // These are a missing right on a database, a table and a column.
      case 1044, 1142, 1143 -> Optional.of(ErrorCode.UNAUTHENTICATED);
      // These classes are a value that does not fit, a constraint and a trigger's signal.
      default ->
          String.valueOf(failure.getSQLState()).matches("(22|23|45).*")
              ? Optional.of(ErrorCode.INVALID_ARGUMENT)
              : Optional.empty();
    };
  }
}
