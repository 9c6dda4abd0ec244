package io.snbkit.bridge.internal.hosted;

import java.io.EOFException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.channels.ClosedChannelException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds out from the causes of a client library's exception what happened to its server. */
final class Causes {
  // A chain of causes may be a circle.
  private static final int LONGEST_CHAIN = 32;
  // These are SQL's connection errors, and PostgreSQL's states for stopping and starting.
  private static final String LOST_SQL_STATES = "08...|57P0[123]";
  // Neo4j's and Apache's clients report a closed connection without a cause from the JDK.
  private static final Set<String> LOST_CLASSES =
      Set.of(
          "ServiceUnavailableException",
          "SessionExpiredException",
          "NoHttpResponseException",
          "ConnectionClosedException");
  // This is HikariCP's message. LDBC's PostgreSQL reference leaks a connection for each failure.
  private static final String POOL_EXHAUSTED = "Connection is not available";
  private static final String LOST_IN_GRPC = "UNAVAILABLE:";

  private Causes() {}

  /** Lists the failure first, and its root cause last. */
  static List<Throwable> of(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .limit(LONGEST_CHAIN)
        .toList();
  }

  /** Tells whether a new connection could not be made. */
  static boolean nobodyListens(Throwable failure) {
    return of(failure).stream().anyMatch(Causes::isRefusal);
  }

  private static boolean isRefusal(Throwable cause) {
    return cause instanceof ConnectException
        || cause instanceof NoRouteToHostException
        || cause instanceof UnknownHostException
        || (cause instanceof SQLTransientConnectionException
            && String.valueOf(cause.getMessage()).contains(POOL_EXHAUSTED));
  }

  /** Tells whether a connection broke or fell silent. Another connection may still work. */
  static boolean connectionLost(Throwable failure) {
    return of(failure).stream().anyMatch(Causes::isLoss);
  }

  private static boolean isLoss(Throwable cause) {
    if (cause instanceof SQLException sql) {
      return String.valueOf(sql.getSQLState()).matches(LOST_SQL_STATES);
    }
    return cause instanceof SocketException
        || cause instanceof SocketTimeoutException
        || cause instanceof EOFException
        || cause instanceof ClosedChannelException
        || LOST_CLASSES.contains(cause.getClass().getSimpleName())
        || String.valueOf(cause.getMessage()).startsWith(LOST_IN_GRPC);
  }
}
