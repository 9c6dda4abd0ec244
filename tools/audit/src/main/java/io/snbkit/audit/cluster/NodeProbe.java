package io.snbkit.audit.cluster;

import io.snbkit.acid.Crashable;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Sees whether a node describes itself, for which it needs no graph. */
public final class NodeProbe implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(10);
  // A refusal comes at once, and so before any backend gives up on a login.
  private static final Duration REFUSAL_TIMEOUT = Duration.ofSeconds(4);
  private static final int TRIES_IF_SLOW = 5;

  private final String title;
  private final Supplier<Backend> connect;
  private final BackendThreads workers = new BackendThreads();
  private volatile String lastRefusal = "no answer";

  NodeProbe(String name, Supplier<Backend> connect) {
    this(connect, "the node " + name);
  }

  private NodeProbe(Supplier<Backend> connect, String title) {
    this.title = title;
    this.connect = connect;
  }

  /** Probes a server that has no name. */
  public static NodeProbe ofServer(Supplier<Backend> connect) {
    return new NodeProbe(connect, "the server");
  }

  /** A wrong URL or login is thrown, since starting the node would not mend it. */
  public boolean answers() {
    CompletableFuture<Boolean> ping = workers.supply(this::ping);
    return BackendThreads.endsWithin(ping, ANSWER_TIMEOUT) && Futures.await(ping);
  }

  /**
   * Tells whether the node is surely down. One that is only slow must not be started, and later
   * killed as snbkit's own, so a call that takes long is no proof.
   */
  boolean refuses() {
    for (int tries = 0; tries < TRIES_IF_SLOW; tries++) {
      CompletableFuture<Boolean> ping = workers.supply(this::ping);
      if (BackendThreads.endsWithin(ping, REFUSAL_TIMEOUT)) {
        return !Futures.await(ping);
      }
    }
    return false;
  }

  private boolean ping() {
    try (Backend backend = connect.get()) {
      backend.info();
      return true;
    } catch (UnavailableException | OutcomeUnknownException | InternalException e) {
      lastRefusal = e.getMessage();
      return false;
    }
  }

  /**
   * Waits for the node that a command is starting, or until {@code enough} is true. The command may
   * create the database and its user only after the server is up, so no refusal ends the wait.
   */
  public void await(Duration timeout, Crashable command, BooleanSupplier enough) {
    Deadline deadline = Deadline.after(timeout);
    while (!enough.getAsBoolean() && !isReady()) {
      Optional<String> failure = command.startFailure();
      if (failure.isPresent()) {
        throw new UnavailableException(
            "%s did not start: %s: %s".formatted(title, failure.get(), command.lastOutput()));
      }
      if (deadline.hasPassed()) {
        throw new UnavailableException(
            "%s did not answer within %s s of its start (%s); check its URL"
                .formatted(title, timeout.toSeconds(), lastRefusal));
      }
      Futures.sleep(POLL);
    }
  }

  private boolean isReady() {
    try {
      return answers();
    } catch (SnbException e) {
      Futures.requireNotInterrupted();
      lastRefusal = e.getMessage();
      return false;
    }
  }

  @Override
  public void close() {
    workers.close();
  }
}
