package io.snbkit.bolt.internal;

import static io.snbkit.sdk.spi.Failures.Sent.STATEMENT;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.secrets.Credentials;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.EOFException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.net.ssl.SSLException;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.SecurityException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.exceptions.SessionExpiredException;

/** Opens the driver's sessions, and turns the driver's failures into typed errors. */
record BoltSessions(String address, Driver driver, SessionConfig config) implements AutoCloseable {

  private static final Set<String> CONFLICTS =
      Set.of(
          "Neo.TransientError.Transaction.DeadlockDetected",
          "Neo.TransientError.Transaction.LockAcquisitionTimeout",
          "Neo.TransientError.Transaction.Outdated",
          "Neo.TransientError.Transaction.ConcurrentModification");
  private static final Set<String> READ_ONLY =
      Set.of(
          "Neo.ClientError.General.ForbiddenOnReadOnlyDatabase",
          "Neo.ClientError.General.WriteOnReadOnlyAccessDatabase",
          "Neo.ClientError.Cluster.NotALeader");
  // This is longer than a login may take, whose own failure says more.
  private static final Duration CHECK_TIMEOUT = Duration.ofSeconds(12);

  /** Gives quick calls a few seconds. The driver has no timeout for a silent server. */
  <T> T promptly(Supplier<T> calls) {
    CompletableFuture<T> answer =
        CompletableFuture.supplyAsync(
            calls, task -> Futures.daemons("snbkit-bolt-check").newThread(task).start());
    SnbException silence = Failures.unanswered(STATEMENT, address, new TimeoutException("timeout"));
    CompletableFuture.delayedExecutor(CHECK_TIMEOUT.toSeconds(), TimeUnit.SECONDS, Runnable::run)
        .execute(() -> answer.completeExceptionally(silence));
    return Futures.awaitInterruptibly(answer);
  }

  Session open() {
    try {
      return driver.session(config);
    } catch (IllegalStateException closed) {
      throw Failures.notSent(address, closed);
    }
  }

  <T> T call(Function<Session, T> call) {
    try (Session session = open()) {
      return call.apply(session);
    } catch (Neo4jException e) {
      throw e instanceof ServiceUnavailableException
          ? Failures.notSent(address, isHangUp(e) ? new EOFException() : e)
          : failure(e, STATEMENT);
    }
  }

  /** Returns whether the server hung up, which is how a port without TLS answers a handshake. */
  private static boolean isHangUp(Neo4jException failure) {
    return Failures.reason(failure).endsWith("ClosedChannelException");
  }

  /** These errors have no code. Only the pool's limit ends a login that gets no answer. */
  private static boolean neverConnected(Neo4jException failure) {
    String message = String.valueOf(failure.getMessage());
    return failure.getCause() instanceof TimeoutException
        || (failure instanceof ServiceUnavailableException
            && (message.startsWith("Unable to connect to ")
                || message.startsWith("Could not perform discovery ")));
  }

  SnbException failure(Neo4jException cause, Failures.Sent sent) {
    String message = Display.cut(String.valueOf(cause.getMessage()));
    if (CONFLICTS.contains(cause.code())) {
      return new ConflictException(message, cause);
    }
    if ("Neo.ClientError.Schema.ConstraintValidationFailed".equals(cause.code())) {
      // Every kind of constraint has this code, and only the text tells a repeated key.
      return message.contains(" already exists ")
          ? new AlreadyExistsException(message, cause)
          : new InvalidArgumentException(message, cause);
    }
    // The driver reports a failed handshake in the class of a wrong password.
    if (cause instanceof SecurityException && cause.getCause() instanceof SSLException) {
      return new UnavailableException(
          "cannot connect to %s with TLS (%s); add its certificate to the JVM's trust store, or use bolt+ssc://"
              .formatted(address, Failures.reason(cause)),
          cause);
    }
    if (neverConnected(cause)) {
      return Failures.notSent(address, cause);
    }
    if ("Neo.TransientError.General.DatabaseUnavailable".equals(cause.code())) {
      return Failures.unanswered(sent, address, cause);
    }
    if (READ_ONLY.contains(cause.code())) {
      return new UnavailableException(
          "%s refused (%s); nothing was written, so name a server that takes writes"
              .formatted(address, message),
          cause);
    }
    if (cause instanceof SecurityException) {
      return new UnauthenticatedException(
          "%s refused (%s); %s".formatted(address, message, Credentials.REMEDY), cause);
    }
    if ("Neo.ClientError.Database.DatabaseNotFound".equals(cause.code())) {
      return new InvalidArgumentException(
          "%s refused (%s); name a database that exists".formatted(address, message), cause);
    }
    String answer = "%s answered: %s (%s)".formatted(address, message, cause.code());
    return cause instanceof ServiceUnavailableException || cause instanceof SessionExpiredException
        ? Failures.unanswered(sent, address, cause)
        : Failures.inDoubt(sent, ErrorCode.INTERNAL, answer, cause);
  }

  @Override
  public void close() {
    driver.close();
  }
}
