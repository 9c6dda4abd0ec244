package io.snbkit.jdbc.internal;

import static io.snbkit.queries.engine.SessionPlan.LARGEST_POOL;
import static io.snbkit.queries.engine.SessionPlan.MAX_CONNECTIONS;
import static io.snbkit.sdk.spi.Failures.Sent.STATEMENT;
import static java.util.Objects.requireNonNull;

import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.providers.SyncSetting;
import io.snbkit.sdk.secrets.Credentials;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hands out connections to one database, and types their failures. No message has a password. */
final class Connections implements AutoCloseable {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
  private static final Duration CHECK_TIMEOUT = Duration.ofSeconds(5);
  // These connections are left to other programs, such as 'snbkit reset' beside a server.
  private static final int SPARE_CONNECTIONS = 3;

  private static final Pattern SIZE_IN_URL = Pattern.compile("[?&]" + MAX_CONNECTIONS + "=([^&]*)");

  final boolean choosesSyncing;
  private final String address;
  private final int hosts;
  private final Dialect dialect;
  private final LoginDataSource logins;
  private final OptionalInt size;
  private final Duration timeout;
  // The pool starts with the first call that can log in.
  private volatile @Nullable FailFastPool pool;
  private volatile boolean closed;

  Connections(String url, SessionPlan plan, Dialect dialect) {
    this(url, plan, dialect, CONNECT_TIMEOUT);
  }

  Connections(String url, SessionPlan plan, Dialect dialect, Duration timeout) {
    this.address = Secrets.url(url);
    this.hosts = JdbcHosts.count(url);
    this.dialect = dialect;
    Optional<String> example = dialect.exampleInPlaceOf(url);
    if (example.isPresent()) {
      throw new InvalidArgumentException(
          "'%s' is not a URL that the JDBC driver takes; write it as %s"
              .formatted(address, example.get()));
    }
    this.logins = new LoginDataSource(url, plan, dialect, timeout);
    this.size = size(url, plan.settings());
    this.timeout = timeout;
    this.choosesSyncing = SyncSetting.isIn(plan.settings());
  }

  private static OptionalInt size(String url, Map<String, String> settings) {
    Matcher inUrl = SIZE_IN_URL.matcher(url);
    String text = inUrl.find() ? inUrl.group(1) : settings.get(MAX_CONNECTIONS);
    return text == null ? OptionalInt.empty() : OptionalInt.of(SessionPlan.connections(text));
  }

  String address() {
    return address;
  }

  /** Returns how many hosts the URL names. */
  int hosts() {
    return hosts;
  }

  Dialect dialect() {
    return dialect;
  }

  /**
   * Returns a connection in autocommit mode, which the caller closes. While the pool's connections
   * are all in use, this waits as long as their statements take.
   */
  Connection open() {
    return open(true);
  }

  /**
   * Opens a connection as {@link #open} does, but gives up on a busy pool. The connections in use
   * may belong to transactions that will not end before the caller's does.
   */
  Connection openForTransaction() {
    return open(false);
  }

  private Connection open(boolean waitsWhileBusy) {
    long askedAt = System.nanoTime();
    // This is longer than a transaction waits for a lock.
    long maxWaitNanos = timeout.multipliedBy(3).toNanos();
    long deadline = askedAt + maxWaitNanos;
    try {
      while (true) {
        FailFastPool started = started();
        if (started == null) {
          Cancellation.current().check();
          Futures.sleep(FailFastPool.CHECK_INTERVAL);
        } else {
          Optional<Connection> connection = started.poll(askedAt);
          if (connection.isPresent()) {
            return connection.get();
          }
        }
        int inUse = started == null ? 0 : started.size();
        if (inUse > 0 && waitsWhileBusy) {
          deadline = System.nanoTime() + maxWaitNanos;
        } else if (System.nanoTime() - deadline > 0) {
          throw new UnavailableException(
              ("%s is running, but had no free connection for %s s, of which snbkit holds %s; end"
                      + " other sessions, or raise the server's max_connections or the URL's %s")
                  .formatted(
                      address, Duration.ofNanos(maxWaitNanos).toSeconds(), inUse, MAX_CONNECTIONS));
        }
      }
    } catch (SQLException e) {
      throw loginFailure(e);
    }
  }

  boolean areAllInUse() {
    FailFastPool started = pool;
    return started != null && started.isAllInUse();
  }

  /** Returns the pool, or null while other clients leave no connection to start it with. */
  private @Nullable FailFastPool started() throws SQLException {
    FailFastPool started = pool;
    return started == null || started.isDown() ? start(System.nanoTime()) : started;
  }

  /**
   * Logs in on the caller's thread, at first and during an outage. HikariCP would pause for up to
   * five seconds between its own attempts, and so delay both the failures and the recovery.
   */
  private synchronized @Nullable FailFastPool start(long askedAt) throws SQLException {
    if (pool != null && !pool.isDown()) {
      return pool;
    }
    requireOpen();
    try {
      // Callers that queued behind a login share its failure, and do not each wait for their own.
      Optional<SQLException> shared = logins.failureSince(askedAt);
      if (shared.isPresent()) {
        throw shared.get();
      }
      try (Connection first = logins.getConnection()) {
        if (pool == null) {
          limitSilence(first, timeout);
          pool =
              new FailFastPool(
                  logins,
                  dialect,
                  size.isPresent() ? size.getAsInt() : poolSizeFor(first),
                  first.isReadOnly());
        }
      }
    } catch (SQLException e) {
      if (dialect.classify(e) != Dialect.Fault.SERVER_FULL) {
        throw e;
      }
    }
    return pool;
  }

  /** Fits the pool to the server's limit. A server that states none just refuses a login. */
  private int poolSizeFor(Connection connection) throws SQLException {
    Optional<String> query = dialect.connectionLimitQuery();
    long limit =
        query.isPresent() && Sql.works(connection, query.get())
            ? Sql.numbers(connection, query.get()).get(0)
            : 0;
    return limit <= 0
        ? LARGEST_POOL
        : (int) Math.min(LARGEST_POOL, limit - Math.min(SPARE_CONNECTIONS, limit / 20));
  }

  private void requireOpen() throws SQLException {
    if (closed) {
      throw new SQLException("the backend has been closed");
    }
  }

  private SnbException loginFailure(SQLException cause) {
    if (cause.getCause() instanceof InvalidArgumentException ofSetUp) {
      return ofSetUp;
    }
    String message = "%s refused the connection (%s)".formatted(address, firstLine(cause));
    Dialect.Fault fault = dialect.classify(cause);
    if (fault == Dialect.Fault.UNKNOWN_DATABASE) {
      return new InvalidArgumentException(message + "; name a database that exists", cause);
    }
    if (fault == Dialect.Fault.DENIED || String.valueOf(cause.getSQLState()).startsWith("28")) {
      return new UnauthenticatedException(message + "; " + Credentials.REMEDY, cause);
    }
    return dialect.loginFailure(address, cause).orElseGet(() -> Failures.notSent(address, cause));
  }

  /**
   * Asks the server something quick without queueing behind a busy pool, and gives up on a server
   * that is silent for a few seconds. The result is empty if the server answers that it is full.
   */
  <T> Optional<T> callPromptly(Sql.Work<T> call) {
    Connection connection;
    try {
      requireOpen();
      FailFastPool started = pool;
      Optional<Connection> pooled =
          started == null ? Optional.empty() : started.poll(System.nanoTime());
      connection = pooled.isPresent() ? pooled.get() : logins.connect(CHECK_TIMEOUT);
    } catch (SQLException e) {
      if (dialect.classify(e) == Dialect.Fault.SERVER_FULL) {
        return Optional.empty();
      }
      throw loginFailure(e);
    }
    try (connection) {
      limitSilence(connection, CHECK_TIMEOUT);
      return Optional.of(call.on(connection));
    } catch (SQLException e) {
      throw failure(e, STATEMENT);
    }
  }

  /** Makes a call over a connection of its own, which needs neither the pool nor a set-up. */
  <T> T callAlone(Sql.Work<T> call) {
    Connection connection;
    try {
      connection = logins.connect(timeout);
    } catch (SQLException e) {
      throw loginFailure(e);
    }
    try (connection) {
      limitSilence(connection, timeout);
      return call.on(connection);
    } catch (SQLException e) {
      throw failure(e, STATEMENT);
    }
  }

  /** Sets how long the server may stay silent, until the pool restores the connection's own. */
  static void limitSilence(Connection connection, Duration limit) throws SQLException {
    try {
      connection.setNetworkTimeout(Runnable::run, (int) limit.toMillis());
    } catch (SQLException e) {
      // An engine in this process has no network, and Hive's driver has no such limit.
      if (!Sql.isUnsupported(e)) {
        throw e;
      }
    }
  }

  <T> T call(Sql.Work<T> call) {
    try (Connection connection = open()) {
      return call.on(connection);
    } catch (SQLException e) {
      throw failure(e, STATEMENT);
    }
  }

  SnbException failure(SQLException cause, Failures.Sent sent) {
    Dialect.Fault fault = dialect.classify(cause);
    if (fault == Dialect.Fault.CONFLICT) {
      return new ConflictException(firstLine(cause), cause);
    }
    if (fault == Dialect.Fault.NOT_READY) {
      return Failures.unanswered(new Failures.Sent(sent.name(), false), address, cause);
    }
    if (isLost(cause)) {
      return Failures.unanswered(sent, address, cause);
    }
    String state =
        cause.getSQLState() == null ? "" : " (SQLSTATE %s)".formatted(cause.getSQLState());
    String message = "%s answered: %s%s".formatted(address, firstLine(cause), state);
    if (fault == Dialect.Fault.READ_ONLY) {
      return new UnavailableException(
          message + "; nothing was written, so name a server that takes writes", cause);
    }
    return dialect
        .rolledBack(cause)
        .map(code -> code.exception(message, cause))
        .orElseGet(() -> Failures.inDoubt(sent, ErrorCode.INTERNAL, message, cause));
  }

  /** Returns whether the connection has broken, or the server is shutting it down. */
  static boolean isLost(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    return state.startsWith("08") || state.startsWith("57P") || state.equals("70100");
  }

  static String firstLine(SQLException failure) {
    return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
  }

  /** Evicts a connection that may still hold a transaction. */
  void discard(Connection connection) {
    requireNonNull(pool).discard(connection);
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (pool != null) {
      pool.close();
    }
  }
}
