package io.snbkit.cli;

import io.snbkit.dataset.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Shows a progress bar on a terminal, and an occasional line elsewhere. A quick step shows nothing.
 */
final class ProgressDisplay implements Progress {
  private static final int BAR_WIDTH = 30;
  static final String CLEAR_LINE = "\r\033[K";

  private final PrintWriter err;
  private final boolean terminal;
  private final LongSupplier nanoClock;
  private final long intervalNanos;
  private long lastShown;
  private boolean barIsUp;
  private boolean betweenSteps;

  ProgressDisplay(PrintWriter err, boolean terminal, LongSupplier nanoClock) {
    this.err = err;
    this.terminal = terminal;
    this.nanoClock = nanoClock;
    intervalNanos = (terminal ? Duration.ofMillis(200) : Duration.ofSeconds(5)).toNanos();
    lastShown = nanoClock.getAsLong();
  }

  @Override
  public void update(String step, long done, long total) {
    if (done >= total) {
      err.print(barIsUp ? CLEAR_LINE : "");
      err.flush();
      barIsUp = false;
      betweenSteps = true;
    } else if (betweenSteps) {
      // What went on since the last step says nothing about the length of this one.
      betweenSteps = false;
      lastShown = nanoClock.getAsLong();
    } else if (nanoClock.getAsLong() - lastShown >= intervalNanos) {
      lastShown = nanoClock.getAsLong();

      // The cursor goes back to the start, so that a message that ends the step covers the bar.
      err.print(terminal ? CLEAR_LINE + bar(step, done, total) + "\r" : line(step, done, total));
      err.flush();
      barIsUp = terminal;
    }
  }

  private static String bar(String step, long done, long total) {
    if (total == UNKNOWN) {
      return step + " " + done;
    }
    int filled = (int) (BAR_WIDTH * done / total);
    return "%s [%s%s] %s/%s"
        .formatted(step, "#".repeat(filled), ".".repeat(BAR_WIDTH - filled), done, total);
  }

  private static String line(String step, long done, long total) {
    return "%s: %s%s%n".formatted(step, done, total == UNKNOWN ? "" : " of " + total);
  }
}
