package io.snbkit.server;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A moment by {@link System#nanoTime}. */
record Deadline(long nanos) {
  private static final Duration POLL = Duration.ofMillis(5);

  static Deadline after(Duration time) {
    return new Deadline(System.nanoTime() + time.toNanos());
  }

  boolean hasPassed() {
    return System.nanoTime() - nanos > 0;
  }

  /** Whether the condition came true in time. It polls, so that calls need not signal. */
  boolean await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      if (hasPassed() || Thread.currentThread().isInterrupted()) {
        return false;
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
    return true;
  }
}
