package io.snbkit.jdbc.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.providers.SyncSetting;
import io.snbkit.sdk.secrets.Credentials;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.Socket;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.WeakHashMap;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Opens connections, and remembers how the pool's last login ended. HikariCP logs in on a thread of
 * its own, and gives a caller the same timeout whether the server is down or the pool is busy.
 */
final class LoginDataSource implements DataSource {
  private record Failure(SQLException cause, long nanoTime) {}

  private final String url;
  private final SessionPlan plan;
  private final Dialect dialect;
  private final Driver driver;
  private final Duration timeout;
  private final Properties login = new Properties();
  // The pool forgets a connection when it closes it, and so does this map.
  private final Map<Connection, Optional<Socket>> pooled =
      Collections.synchronizedMap(new WeakHashMap<>());
  private volatile @Nullable Failure lastFailure;

  LoginDataSource(String url, SessionPlan plan, Dialect dialect, Duration timeout) {
    Map<String, String> settings = plan.settings();
    this.url = url;
    this.plan = plan;
    this.dialect = dialect;
    this.driver = dialect.driver();
    this.timeout = timeout;
    for (String key : List.of(Credentials.USER, Credentials.PASSWORD)) {
      if (settings.containsKey(key)) {
        login.setProperty(key, settings.get(key));
      }
    }
  }

  /** Opens a connection outside the pool. */
  Connection connect(Duration limit) throws SQLException {
    Properties properties = new Properties();
    // An earlier login on this thread must not leave its socket to this one.
    KeptSockets.take();
    properties.putAll(login);
    properties.putAll(dialect.loginSettings(limit));
    try {
      return requireNonNull(driver.connect(url, properties));
    } catch (LinkageError e) {
      // DuckDB's driver loads its native code here, and an archive holds that of one platform only.
      throw new SQLException(
          "the JDBC driver cannot load its code on %s for %s (%s); use the archive for this platform, or a driver that supports it"
              .formatted(
                  System.getProperty("os.name"),
                  System.getProperty("os.arch"),
                  Display.cut(Failures.reason(e))),
          e);
    }
  }

  Duration timeout() {
    return timeout;
  }

  /** Breaks every connection of the pool, so that the calls which wait on them fail. */
  void cutAll() {
    Map<Connection, Optional<Socket>> all;
    synchronized (pooled) {
      all = new HashMap<>(pooled);
    }
    all.forEach(
        (connection, socket) ->
            Futures.daemons("snbkit-jdbc-cut").newThread(() -> cut(connection, socket)).start());
  }

  private static void cut(Connection connection, Optional<Socket> socket) {
    try {
      if (socket.isPresent()) {
        socket.get().close();
      } else {
        connection.abort(Runnable::run);
      }
    } catch (IOException | SQLException e) {
      // The connection has broken by itself.
    }
  }

  boolean hasFailed() {
    return lastFailure != null;
  }

  /** Returns why the pool's last login failed, if it failed after that {@link System#nanoTime}. */
  Optional<SQLException> failureSince(long nanoTime) {
    return Optional.ofNullable(lastFailure)
        .filter(failure -> failure.nanoTime() - nanoTime >= 0)
        .map(Failure::cause);
  }

  @Override
  public Connection getConnection() throws SQLException {
    try {
      Connection connection = connect(timeout);
      pooled.put(connection, KeptSockets.take());
      try {
        setUp(connection);
      } catch (SQLException e) {
        connection.close();
        throw e;
      }
      lastFailure = null;
      return connection;
    } catch (SQLException e) {
      lastFailure = new Failure(e, System.nanoTime());
      throw e;
    }
  }

  /** The pool passes on only an {@link SQLException}, so a statement's refusal is its cause. */
  private void setUp(Connection connection) throws SQLException {
    Sql.run(connection, dialect.setUp());
    Sql.run(connection, dialect.syncCommits());
    if (SyncSetting.of(plan.settings()) == SyncSetting.OFF) {
      Sql.run(connection, dialect.skipSyncs());
    }
    if (plan.bindsTimestamps()) {
      Sql.run(connection, dialect.useUtc());
    }
    for (Statement statement : plan.setUp()) {
      try {
        Sql.run(connection, statement.withoutHeader());
      } catch (SQLException e) {
        throw Connections.isLost(e)
            ? e
            : new SQLException(statement.refusal(Display.cut(Failures.reason(e))));
      }
    }
  }

  @Override
  public Connection getConnection(String user, String password) throws SQLException {
    throw new SQLFeatureNotSupportedException();
  }

  /** Ignores the pool's timeout, which is only the interval between a caller's checks. */
  @Override
  public void setLoginTimeout(int seconds) {}

  /** Returns 0, since a closing pool waits this long for a login that nobody needs any more. */
  @Override
  public int getLoginTimeout() {
    return 0;
  }

  @Override
  public @Nullable PrintWriter getLogWriter() {
    return null;
  }

  @Override
  public void setLogWriter(PrintWriter out) throws SQLException {
    throw new SQLFeatureNotSupportedException();
  }

  @Override
  public Logger getParentLogger() throws SQLFeatureNotSupportedException {
    throw new SQLFeatureNotSupportedException();
  }

  @Override
  public <T> T unwrap(Class<T> type) throws SQLException {
    throw new SQLFeatureNotSupportedException();
  }

  @Override
  public boolean isWrapperFor(Class<?> type) {
    return false;
  }
}
