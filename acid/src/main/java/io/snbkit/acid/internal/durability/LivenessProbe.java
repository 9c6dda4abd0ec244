package io.snbkit.acid.internal.durability;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.PersonProfile;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Sees whether a server answers, each time over a new connection. */
public final class LivenessProbe implements AutoCloseable {
  // A machine that has lost its power refuses nothing; it is just silent.
  private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(10);

  private final Supplier<Backend> connect;
  private final BackendThreads workers = new BackendThreads();
  private volatile String lastRefusal = "no answer";

  public LivenessProbe(Supplier<Backend> connect) {
    this.connect = connect;
  }

  public boolean answers() {
    return describe().isPresent();
  }

  /** Returns what the server says about itself, if it answers. */
  Optional<BackendInfo> describe() {
    CompletableFuture<Optional<BackendInfo>> ping = workers.supply(this::ping);
    return BackendThreads.endsWithin(ping, ANSWER_TIMEOUT) ? Futures.await(ping) : Optional.empty();
  }

  private Optional<BackendInfo> ping() {
    try (Backend backend = connect.get()) {
      return Optional.of(readAndDescribe(backend));
    } catch (UnavailableException | OutcomeUnknownException | InternalException e) {
      lastRefusal = e.getMessage();
      return Optional.empty();
    }
  }

  /** Sends a real read first, since a proxy or a recovering server may answer any other call. */
  static BackendInfo readAndDescribe(Backend backend) {
    try {
      backend.execute(new PersonProfile(0));
    } catch (NotFoundException | NotImplementedException e) {
      // These are answers too.
    }
    return backend.info();
  }

  String lastRefusal() {
    return lastRefusal;
  }

  @Override
  public void close() {
    workers.close();
  }
}
