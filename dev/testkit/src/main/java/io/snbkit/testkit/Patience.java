package io.snbkit.testkit;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** Waits for what another thread or process does in its own time. */
public final class Patience {
  private Patience() {}

  public static void eventually(ThrowingRunnable assertion) {
    Awaitility.await()
        .dontCatchUncaughtExceptions()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(50))
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(assertion);
  }
}
