package io.snbkit.jdbc.internal;

import static io.snbkit.sdk.internal.Failures.Sent.STATEMENT;

import com.zaxxer.hikari.HikariDataSource;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.internal.Credentials;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.Secrets;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;

/** The pool, and what its failures mean. No message holds the URL's password. */
final class Connections implements AutoCloseable {
  private static final int MAX_CONNECTIONS = 64;
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

  private static final Pattern MISPLACED_LOGIN =
      Pattern.compile("(?i)[^?]*([@&;]|password=|\\?.*[?;, ]password=)");

  private final String address;
  private final Dialect dialect;
  // It starts with the first call, and starts again if that could not connect.
  private final HikariDataSource pool = new HikariDataSource();

  Connections(String typedUrl, Map<String, String> settings, Dialect dialect) {
    this(typedUrl, settings, dialect, CONNECT_TIMEOUT);
  }

  Connections(String typedUrl, Map<String, String> settings, Dialect dialect, Duration timeout) {
    String url = dialect.scheme() + typedUrl.substring(dialect.scheme().length());
    this.address = Secrets.url(url);
    this.dialect = dialect;
    // The drivers would take a misplaced password for a name, and quote it in their errors.
    if (MISPLACED_LOGIN.matcher(url).lookingAt() || !dialect.accepts(url)) {
      throw new InvalidArgumentException(
          "'%s' is not a URL that the JDBC driver takes; write it as %s"
              .formatted(address, dialect.exampleUrl()));
    }
    pool.setJdbcUrl(url);
    pool.setDriverClassName(dialect.driver().getName());
    pool.setUsername(settings.get(Credentials.USER));
    pool.setPassword(settings.get(Credentials.PASSWORD));
    pool.setMinimumIdle(0);
    pool.setMaximumPoolSize(MAX_CONNECTIONS);
    pool.setConnectionTimeout(timeout.toMillis());
    dialect.loginLimit(timeout).forEach(pool::addDataSourceProperty);
    dialect.sessionSetUp().ifPresent(pool::setConnectionInitSql);
  }

  String address() {
    return address;
  }

  Dialect dialect() {
    return dialect;
  }

  /** In autocommit mode. The caller closes it. */
  Connection open() {
    try {
      return pool.getConnection();
    } catch (SQLException e) {
      String state = String.valueOf(e.getSQLState());
      String message = "%s refused the connection (%s)".formatted(address, firstLine(e));
      if (dialect.isUnknownDatabase(e)) {
        throw new InvalidArgumentException(message + "; name a database that exists", e);
      }
      if (dialect.isRefusedLogin(e) || state.startsWith("28")) {
        throw new UnauthenticatedException(message + "; " + Credentials.REMEDY, e);
      }
      throw Failures.notSent(address, e);
    }
  }

  <T> T call(Sql.Call<T> call) {
    try (Connection connection = open()) {
      return call.on(connection);
    } catch (SQLException e) {
      throw failure(e, STATEMENT);
    }
  }

  SnbException failure(SQLException cause, Failures.Sent sent) {
    if (dialect.isConflict(cause)) {
      return new ConflictException(firstLine(cause), cause);
    }
    return isLost(cause)
        ? Failures.unanswered(sent, address, cause)
        : Failures.inDoubt(
            sent,
            ErrorCode.INTERNAL,
            "%s answered: %s (SQLSTATE %s)"
                .formatted(address, firstLine(cause), cause.getSQLState()),
            cause);
  }

  /** A broken connection, or a server that is shutting it down. */
  static boolean isLost(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    return state.startsWith("08") || state.startsWith("57P") || state.equals("70100");
  }

  private static String firstLine(SQLException failure) {
    return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
  }

  /** For a connection that may still hold a transaction. */
  void discard(Connection connection) {
    pool.evictConnection(connection);
  }

  @Override
  public void close() {
    pool.close();
  }
}
