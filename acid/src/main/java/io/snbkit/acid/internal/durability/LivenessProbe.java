package io.snbkit.acid.internal.durability;

import io.snbkit.acid.Crashable;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.PersonProfile;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Sees whether a server answers, each time over a new connection. */
public final class LivenessProbe implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(20);
  // A machine that has lost its power refuses nothing; it is just silent.
  private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(10);
  private static final Duration QUIET_PERIOD = Duration.ofMillis(100);
  private static final Duration TIME_TO_DIE = Duration.ofSeconds(5);

  private final Crashable server;
  private final BackendThreads workers = new BackendThreads();
  private volatile String lastRefusal = "no answer";

  public LivenessProbe(Crashable server) {
    this.server = server;
  }

  public boolean answers() {
    CompletableFuture<Boolean> ping = workers.supply(this::ping);
    return BackendThreads.endsWithin(ping, ANSWER_TIMEOUT) && Futures.await(ping);
  }

  /** Sends a real read, since a proxy or a recovering server may answer any other call. */
  private boolean ping() {
    try (Backend backend = server.connect()) {
      backend.execute(new PersonProfile(0));
      return true;
    } catch (NotFoundException | NotImplementedException e) {
      return true;
    } catch (UnavailableException | OutcomeUnknownException | InternalException e) {
      lastRefusal = e.getMessage();
      return false;
    }
  }

  /** Starts the server, and returns how long it took to answer, if that was within {@code time}. */
  Optional<Duration> start(Duration time) {
    long start = System.nanoTime();
    server.start();
    while (!answers()) {
      Optional<String> reason = server.startFailure();
      if (reason.isPresent()) {
        throw failure("the server did not start: " + reason.get());
      }
      if (System.nanoTime() - start >= time.toNanos()) {
        return Optional.empty();
      }
      Futures.sleep(POLL);
    }
    return Optional.of(Duration.ofNanos(System.nanoTime() - start));
  }

  Duration requireStart(Duration time) {
    String late =
        "the server did not answer within %s s of its start (%s); check its address, or raise"
            + " --start-timeout";
    return start(time).orElseThrow(() -> failure(late.formatted(time.toSeconds(), lastRefusal)));
  }

  void kill() {
    server.kill();
    Deadline deadline = Deadline.after(TIME_TO_DIE);
    for (Optional<String> sign = signOfLife(); sign.isPresent(); sign = signOfLife()) {
      if (deadline.hasPassed()) {
        throw failure(
            "%s %s s after the kill, so no crash was tested; end it yourself, and give a --kill command that does"
                .formatted(sign.get(), TIME_TO_DIE.toSeconds()));
      }
      Futures.sleep(POLL);
    }
  }

  /** One failed call may be a hiccup, so the calls must go on failing for a while. */
  private Optional<String> signOfLife() {
    long start = System.nanoTime();
    do {
      if (answers()) {
        return Optional.of("the server still answers");
      }
      Futures.sleep(POLL);
    } while (System.nanoTime() - start < QUIET_PERIOD.toNanos());
    return server.survivors().stream()
        .findFirst()
        .map(survivor -> survivor + " has detached and still runs");
  }

  private UnavailableException failure(String problem) {
    String output = server.lastOutput();
    return new UnavailableException(
        output.isEmpty() ? problem : problem + "; the last output was: " + output);
  }

  @Override
  public void close() {
    workers.close();
  }
}
