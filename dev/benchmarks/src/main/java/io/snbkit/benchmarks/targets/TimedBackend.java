package io.snbkit.benchmarks.targets;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.calls.WatchedBackend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.time.Duration;

/**
 * Times one call at a time, and gives up on one that takes too long. That needs a second thread, on
 * which the clock runs, so that the hand-off is not charged to the backend.
 */
final class TimedBackend extends ForwardingBackend {
  // A peer's own limit should be lower, since not every Db stops a read that is cancelled.
  private static final Duration LONGEST_CALL = Duration.ofSeconds(20);

  private final Backend watched;
  private volatile long latestNanos;

  TimedBackend(Backend backend) {
    Backend timed =
        new ForwardingBackend() {
          @Override
          protected Backend target() {
            return backend;
          }

          @Override
          public <R> R execute(Operation<R> operation) {
            long start = System.nanoTime();
            R result = backend.execute(operation);
            latestNanos = System.nanoTime() - start;
            return result;
          }
        };
    watched = WatchedBackend.of(timed, LONGEST_CALL, notice -> {});
  }

  @Override
  protected Backend target() {
    return watched;
  }

  /** Returns the time of the latest call that has succeeded. */
  long latestNanos() {
    return latestNanos;
  }
}
