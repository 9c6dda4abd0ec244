package io.snbkit.jdbc.internal;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import io.snbkit.sdk.Cancellation;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Optional;

/** A pool whose callers wait while it is busy, and fail as soon as a login fails. */
final class FailFastPool implements AutoCloseable {
  /** A waiting caller checks on the server this often. HikariCP allows no shorter timeout. */
  static final Duration CHECK_INTERVAL = Duration.ofMillis(250);

  private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(1);
  private static final Duration VALIDATION_TIMEOUT = Duration.ofSeconds(5);
  private static final String FEATURE_NOT_SUPPORTED = "0A000";

  private final LoginDataSource logins;
  private final Dialect dialect;
  private final HikariDataSource pool;
  private final SilenceWatch watch;
  private volatile boolean hasLent;

  FailFastPool(LoginDataSource logins, Dialect dialect, int size, boolean readOnly) {
    this.logins = logins;
    this.dialect = dialect;
    HikariConfig config = new HikariConfig();
    config.setDataSource(logins);
    config.setInitializationFailTimeout(-1);
    // HikariCP sets this on each connection, and an engine that has opened a file cannot change it.
    config.setReadOnly(readOnly);
    config.setMinimumIdle(0);
    config.setMaximumPoolSize(size);
    config.setConnectionTimeout(CHECK_INTERVAL.toMillis());
    config.setValidationTimeout(VALIDATION_TIMEOUT.toMillis());
    config.setIdleTimeout(IDLE_TIMEOUT.toMillis());
    // HikariCP takes this state for a broken connection, although only the statement was refused.
    config.setExceptionOverride(
        new SQLExceptionOverride() {
          @java.lang.Override
          public SQLExceptionOverride.Override adjudicate(SQLException failure) {
            return FEATURE_NOT_SUPPORTED.equals(failure.getSQLState())
                ? SQLExceptionOverride.Override.DO_NOT_EVICT
                : SQLExceptionOverride.Override.CONTINUE_EVICT;
          }
        });
    pool = new HikariDataSource(config);
    watch = new SilenceWatch(logins, this::isStalled, logins::cutAll);
    // Without a timeout for logins, the watch would itself wait for ever.
    if (!dialect.loginSettings(logins.timeout()).isEmpty()) {
      watch.start();
    }
  }

  private boolean isStalled() {
    boolean lent = hasLent;
    hasLent = false;
    return !lent && pool.getHikariPoolMXBean().getActiveConnections() > 0;
  }

  /** Tells whether the last login has failed, and no connection is left. */
  boolean isDown() {
    return logins.hasFailed() && size() == 0;
  }

  /**
   * Waits one {@link #CHECK_INTERVAL} for a connection.
   *
   * @throws SQLException if a login has failed since {@code askedAt}, unless the server was full
   */
  Optional<Connection> poll(long askedAt) throws SQLException {
    long start = System.nanoTime();
    try {
      Connection connection = pool.getConnection();
      hasLent = true;
      return Optional.of(connection);
    } catch (SQLTransientConnectionException timeout) {
      // One idle connection has met silence, and each of the others would cost as long.
      if (System.nanoTime() - start > VALIDATION_TIMEOUT.toNanos()) {
        pool.getHikariPoolMXBean().softEvictConnections();
      }
      Optional<SQLException> failure = logins.failureSince(askedAt);
      if (failure.isPresent() && dialect.classify(failure.get()) != Dialect.Fault.SERVER_FULL) {
        throw failure.get();
      }
      Cancellation.current().check();
      return Optional.empty();
    }
  }

  int size() {
    return pool.getHikariPoolMXBean().getTotalConnections();
  }

  boolean isAllInUse() {
    return size() > 0 && pool.getHikariPoolMXBean().getIdleConnections() == 0;
  }

  void discard(Connection connection) {
    pool.evictConnection(connection);
  }

  @Override
  public void close() {
    watch.endAfter(pool::close);
  }
}
