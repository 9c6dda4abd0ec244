package io.snbkit.jdbc.internal;

import io.snbkit.queries.Project;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** What the JDBC standard says of a database that snbkit knows nothing else about. */
class StandardDialect implements Dialect {
  private static final int CHECK_SECONDS = 5;
  private static final Map<Isolation, Integer> LEVELS =
      Map.of(
          Isolation.READ_UNCOMMITTED, Connection.TRANSACTION_READ_UNCOMMITTED,
          Isolation.READ_COMMITTED, Connection.TRANSACTION_READ_COMMITTED,
          Isolation.REPEATABLE_READ, Connection.TRANSACTION_REPEATABLE_READ,
          Isolation.SERIALIZABLE, Connection.TRANSACTION_SERIALIZABLE);

  private final Driver driver;

  StandardDialect(String url, Map<String, String> settings) {
    this(url, settings, "");
  }

  /** Adds {@code whereToGetIt} to the error for a missing driver. */
  StandardDialect(String url, Map<String, String> settings, String whereToGetIt) {
    driver = driverFor(url, Providers.classLoader(settings), whereToGetIt);
  }

  private static Driver driverFor(String url, ClassLoader jars, String whereToGetIt) {
    String problem = "";
    Iterator<Driver> drivers = ServiceLoader.load(Driver.class, jars).iterator();
    while (true) {
      try {
        if (!drivers.hasNext()) {
          throw new InvalidArgumentException(
              "no JDBC driver takes %s%s; name the driver's jars with classpath=JARS in %s, or with --classpath%s"
                  .formatted(Secrets.url(url), problem, Project.FILE, whereToGetIt));
        }
        Driver next = drivers.next();
        if (next.acceptsURL(url)) {
          return next;
        }
      } catch (ServiceConfigurationError | SQLException e) {
        // A driver that is broken matters only if no other takes the URL.
        problem = " (one failed: %s)".formatted(Secrets.BY_POSITION.hide(Failures.reason(e)));
      }
    }
  }

  @Override
  public Driver driver() {
    return driver;
  }

  /** Some databases have no {@code SELECT} without a table. */
  @Override
  public void ping(Connection connection) throws SQLException {
    if (!connection.isValid(CHECK_SECONDS)) {
      throw new SQLException("timeout", "08006");
    }
  }

  /** Another driver may lead to a product whose clusters snbkit knows. */
  @Override
  public BackendInfo describe(Connection connection, String address) throws SQLException {
    BackendInfo info = Dialect.super.describe(connection, address);
    return switch (String.valueOf(connection.getMetaData().getDatabaseProductName())) {
      case "MySQL", "MariaDB" -> info.withTopology(MariaDbTopology.of(connection, info.name()));
      case "PostgreSQL" -> info.withTopology(PostgresTopology.of(connection, info.name()));
      default -> info;
    };
  }

  @Override
  public TransactionInfo transactionInfo(Connection connection) throws SQLException {
    List<Isolation> offered = new ArrayList<>(List.of(Isolation.NONE));
    for (Map.Entry<Isolation, Integer> level : LEVELS.entrySet()) {
      if (connection.getMetaData().supportsTransactionIsolationLevel(level.getValue())) {
        offered.add(level.getKey());
      }
    }
    return new TransactionInfo(offered, true, false);
  }

  /** JDBC has no level for snapshots, so that setting leaves the connection's own. */
  @Override
  public long begin(Connection connection, Isolation isolation, boolean readOnly)
      throws SQLException {
    Integer level = LEVELS.get(isolation);
    if (level != null) {
      connection.setTransactionIsolation(level);
    }
    connection.setAutoCommit(isolation == Isolation.NONE);
    return 0;
  }

  @Override
  public boolean isWaiting(Connection connection, long session) {
    return false;
  }

  @Override
  public Fault classify(SQLException failure) {
    return "40001".equals(failure.getSQLState()) ? Fault.CONFLICT : Fault.OTHER;
  }
}
