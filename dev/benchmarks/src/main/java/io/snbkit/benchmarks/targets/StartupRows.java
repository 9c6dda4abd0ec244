package io.snbkit.benchmarks.targets;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Times {@code snbkit serve} on the sample until it is ready, in turn with the baseline's. */
final class StartupRows {
  private static final String WHAT = "`serve` on the sample until `ready` ÷ the baseline's";
  private static final double TARGET = 0.6;
  private static final int STARTS_A_ROUND = 3;

  private StartupRows() {}

  static void measure(Setup setup, @Nullable Path baseline, TargetTable table) throws IOException {
    if (baseline == null) {
      table.needs(WHAT, "--baseline");
      return;
    }
    Path sample = setup.scratch().resolve("sample");
    Generator.SAMPLE.write(sample, Progress.NONE);
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    for (int start = 0; start <= STARTS_A_ROUND * setup.rounds(); start++) {
      ours.add(secondsUntilReady(Programs.SNBKIT, sample));
      theirs.add(secondsUntilReady(Programs.launcher(baseline), sample));
    }
    // The first start fills the page cache and whatever a launcher keeps, so it is shown apart.
    double ourFirst = ours.remove(0);
    double theirFirst = theirs.remove(0);
    TargetTable.header("Seconds until `ready`", "First start", "Later starts");
    TargetTable.row("snbkit", ourFirst, TargetTable.median(ours));
    TargetTable.row("The baseline", theirFirst, TargetTable.median(theirs));
    table.atMost(WHAT, TARGET, ours, theirs);
  }

  private static double secondsUntilReady(Path launcher, Path sample) throws IOException {
    try (ServedStore server = new ServedStore(launcher, "--data", sample)) {
      return server.secondsUntilReady;
    }
  }
}
