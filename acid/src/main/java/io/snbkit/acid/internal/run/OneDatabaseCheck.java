package io.snbkit.acid.internal.run;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Waits until a node shows the first thing that another node has written. If it never does, the two
 * are not one database, and any test on them would report anomalies that mean nothing.
 *
 * @param allowsStaleReads whether the user expects lag
 */
public record OneDatabaseCheck(boolean allowsStaleReads, Progress progress) {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /**
   * Returns once {@code shows} is true. It may fail until then, as a read does that comes before
   * its table.
   *
   * @param isReplica whether the reader is known to follow some other node
   * @throws UnavailableException if the time is up
   */
  public void await(String writer, String reader, boolean isReplica, BooleanSupplier shows) {
    Duration patience = allowsStaleReads || isReplica ? TestedBackend.MAX_LAG : PATIENCE;
    Deadline deadline = Deadline.after(patience);
    String step = "Waiting for %s to show a write on %s".formatted(reader, writer);
    long seconds = 0;
    for (int tries = 0; ; tries++) {
      String answer = "";
      try {
        if (shows.getAsBoolean()) {
          break;
        }
      } catch (SnbException e) {
        Futures.requireNotInterrupted();
        answer = " (%s)".formatted(e.getMessage());
      }
      if (deadline.hasPassed()) {
        throw new UnavailableException(
            ("%1$s and %2$s are not one database, or %2$s lags by over %3$s s: what was written on"
                    + " %1$s does not show on %2$s%4$s; name the nodes of one database, and mark"
                    + " each replica as read-only")
                .formatted(writer, reader, patience.toSeconds(), answer));
      }
      seconds = patience.minus(deadline.left()).toSeconds();
      if (seconds > 0) {
        progress.update(step, seconds, patience.toSeconds());
      }
      ReadBack.pause(tries);
    }
    if (seconds > 0) {
      progress.update(step, patience.toSeconds(), patience.toSeconds());
    }
  }
}
