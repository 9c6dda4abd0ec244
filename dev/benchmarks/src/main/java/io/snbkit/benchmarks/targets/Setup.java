package io.snbkit.benchmarks.targets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * What the parts of a measurement share.
 *
 * @param rounds how many turns each system gets
 * @param turn about how long a system warms up, and how long it is then measured
 */
record Setup(Path data, Path scratch, int rounds, Duration turn) {
  Path store() {
    return scratch.resolve("store");
  }

  /** Serves the data set from a store that all parts use, and that is loaded only once. */
  ServedStore serve() throws IOException, InterruptedException {
    if (!Files.exists(store())) {
      Programs.load(Programs.SNBKIT, data, store());
    }
    return new ServedStore(Programs.SNBKIT, "--store", store());
  }
}
