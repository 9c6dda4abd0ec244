package io.snbkit.jdbc.internal;

import io.snbkit.sdk.concurrent.Futures;
import java.net.NoRouteToHostException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Ends the calls that wait for a server which is frozen or cut off. A statement may rightly take
 * hours, so its own silence proves nothing. But a server that works still answers a login, if only
 * to refuse it.
 */
final class SilenceWatch {
  private static final int SILENT_LOGINS = 3;
  private static final int CLOSING_SECONDS = 3;

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(Futures.daemons("snbkit-jdbc-watch"));
  private final LoginDataSource logins;
  private final BooleanSupplier isStalled;
  private final Runnable cut;
  private int silentLogins;
  private volatile boolean started;

  /** {@code isStalled} tells whether calls are open, and none has begun since it was last asked. */
  SilenceWatch(LoginDataSource logins, BooleanSupplier isStalled, Runnable cut) {
    this.cut = cut;
    this.logins = logins;
    this.isStalled = isStalled;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Closing the timer ends the task.
  void start() {
    started = true;
    long millis = logins.timeout().toMillis();
    timer.scheduleWithFixedDelay(this::check, millis, millis / 2, TimeUnit.MILLISECONDS);
  }

  void check() {
    silentLogins = isStalled.getAsBoolean() && isSilent() ? silentLogins + 1 : 0;
    if (silentLogins == SILENT_LOGINS) {
      silentLogins = 0;
      cut.run();
    }
  }

  private boolean isSilent() {
    long start = System.nanoTime();
    try {
      logins.connect(logins.timeout()).close();
      return false;
    } catch (SQLException e) {
      Duration waited = Duration.ofNanos(System.nanoTime() - start);
      // PostgreSQL's driver waits only half as long for the first byte.
      return Connections.isLost(e)
          && (waited.multipliedBy(2).compareTo(logins.timeout()) >= 0
              || e.getCause() instanceof NoRouteToHostException);
    }
  }

  /** Closes a pool, which may ask a frozen server to end its calls, and then ends the watch. */
  @SuppressWarnings("FutureReturnValueIgnored") // Closing the timer ends the task.
  void endAfter(Runnable closing) {
    if (started) {
      timer.schedule(cut, CLOSING_SECONDS, TimeUnit.SECONDS);
    }
    started = false;
    closing.run();
    timer.shutdownNow();
  }
}
