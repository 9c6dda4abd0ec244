package io.snbkit.benchmarks.targets;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.workload.planning.PhasePlanner;
import java.io.IOException;

/** How far one database is in the update streams, so that its next run needs no new load. */
final class StreamPosition {
  /** Undoes a database's updates. */
  interface Rewind {
    void run() throws IOException, InterruptedException;
  }

  private final Rewind rewind;
  private long played;

  StreamPosition(Rewind rewind) {
    this.rewind = rewind;
  }

  /**
   * Adds the counts of the next run to its keys. They end with whole chains of short reads, or else
   * the driver would begin its next phase a little too early, and send an update again.
   */
  DriverProperties next(DriverProperties keys, long warmup, long operations)
      throws IOException, InterruptedException {
    try (PhasePlanner planner = new PhasePlanner(DriverRun.mix(keys), Progress.NONE)) {
      planner.skip(played, () -> true);
      DriverProperties sized =
          keys.with(DriverKeys.SKIP, played)
              .with(DriverKeys.WARMUP, take(planner, warmup))
              .with(DriverKeys.OPERATIONS, take(planner, operations));
      if (!planner.hasRunOutOfUpdates()) {
        // Reads alone may start from the beginning every time.
        played = planner.countedAtLastUpdate() == 0 ? played : planner.counted();
        return sized;
      }
    }
    // The reads would go on alone, and flatter the rate.
    if (played == 0) {
      throw new InvalidArgumentException(
          "the update streams are too short for %s operations; give a larger --data or fewer --seconds"
              .formatted(warmup + operations));
    }
    rewind.run();
    played = 0;
    return next(keys, warmup, operations);
  }

  private static long take(PhasePlanner planner, long operations) {
    return planner.cutAt(planner.counted() + operations, () -> true).total();
  }
}
