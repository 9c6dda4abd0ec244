package io.snbkit.acid.internal.schedule;

import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Releases threads at one moment. They spin, since waking a thread takes as long as a commit. */
final class StartLine {
  private static final Duration SPIN = Duration.ofMillis(1);

  private final AtomicInteger missing;

  StartLine(int threads) {
    missing = new AtomicInteger(threads);
  }

  void await() {
    missing.decrementAndGet();
    Deadline spinning = Deadline.after(SPIN);
    while (missing.get() > 0) {
      if (spinning.hasPassed()) {
        // The missing thread may need this core.
        LockSupport.parkNanos(1);
        Futures.requireNotInterrupted();
      } else {
        Thread.onSpinWait();
      }
    }
  }
}
