package io.snbkit.sdk.concurrent;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A moment on the clock of {@link System#nanoTime}. */
public record Deadline(long nanos) {
  private static final Duration POLL = Duration.ofMillis(2);

  public static Deadline after(Duration time) {
    return new Deadline(System.nanoTime() + time.toNanos());
  }

  public boolean hasPassed() {
    return System.nanoTime() - nanos > 0;
  }

  /** Returns the time that is left, which is negative once the deadline has passed. */
  public Duration left() {
    return Duration.ofNanos(nanos - System.nanoTime());
  }

  /** Polls the condition, and tells whether it came true before the deadline. */
  public boolean await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      if (hasPassed() || Thread.currentThread().isInterrupted()) {
        return false;
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
    return true;
  }
}
