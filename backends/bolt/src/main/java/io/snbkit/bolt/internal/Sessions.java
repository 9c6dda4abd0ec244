package io.snbkit.bolt.internal;

import static io.snbkit.sdk.internal.Failures.Sent.STATEMENT;

import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.internal.Credentials;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Failures;
import java.util.Set;
import java.util.function.Function;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.SecurityException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.exceptions.SessionExpiredException;

/** The driver's sessions, and what its failures mean. */
record Sessions(String address, Driver driver, SessionConfig config) implements AutoCloseable {

  private static final Set<String> CONFLICTS =
      Set.of(
          "Neo.TransientError.Transaction.DeadlockDetected",
          "Neo.TransientError.Transaction.LockAcquisitionTimeout",
          "Neo.TransientError.Transaction.Outdated",
          "Neo.TransientError.Transaction.ConcurrentModification");

  Session open() {
    return driver.session(config);
  }

  <T> T call(Function<Session, T> call) {
    try (Session session = open()) {
      return call.apply(session);
    } catch (Neo4jException e) {
      throw e instanceof ServiceUnavailableException
          ? Failures.notSent(address, e)
          : failure(e, STATEMENT);
    }
  }

  SnbException failure(Neo4jException cause, Failures.Sent sent) {
    String message = Display.cut(String.valueOf(cause.getMessage()));
    if (CONFLICTS.contains(cause.code())) {
      return new ConflictException(message, cause);
    }
    if (cause instanceof SecurityException) {
      return new UnauthenticatedException(
          "%s refused (%s); %s".formatted(address, message, Credentials.REMEDY), cause);
    }
    if ("Neo.ClientError.Database.DatabaseNotFound".equals(cause.code())) {
      return new InvalidArgumentException(
          "%s refused (%s); name a database that exists".formatted(address, message), cause);
    }
    return cause instanceof ServiceUnavailableException || cause instanceof SessionExpiredException
        ? Failures.unanswered(sent, address, cause)
        : Failures.inDoubt(
            sent,
            ErrorCode.INTERNAL,
            "%s answered: %s (%s)".formatted(address, message, cause.code()),
            cause);
  }

  @Override
  public void close() {
    driver.close();
  }
}
