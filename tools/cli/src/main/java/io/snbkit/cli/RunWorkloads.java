package io.snbkit.cli;

import io.snbkit.bi.report.BiRunFiles;
import io.snbkit.driver.formats.results.FoundRun;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Tells which workload's run a path names, and keeps a run and its baseline to one workload. */
final class RunWorkloads {
  private RunWorkloads() {}

  /**
   * Lists the BI runs that a path means. Where it also leads to an Interactive run, that one is
   * meant, unless it lies deeper.
   */
  static List<BiRunFiles> biRunsAt(Path given, Consumer<String> notices) {
    List<BiRunFiles> runs = BiRunFiles.at(given);
    if (runs.isEmpty() || !Files.isDirectory(given)) {
      return runs;
    }
    List<Path> interactive = FoundRun.at(given).stream().map(run -> run.files().folder()).toList();
    if (interactive.isEmpty()
        || (runs.get(0).folder().equals(given) && !interactive.contains(given))) {
      return runs;
    }
    notices.accept(
        "%s also holds a BI run; for that one, name %s".formatted(given, runs.get(0).timings()));
    return List.of();
  }

  static BiRunFiles biBaseline(Path run, Path baseline) {
    List<BiRunFiles> found = BiRunFiles.at(baseline);
    if (!found.isEmpty()) {
      return BiRunFiles.only(baseline, found, Optional.empty());
    }
    String what = "does not exist";
    if (Files.exists(baseline)) {
      what = FoundRun.at(baseline).isEmpty() ? "has no timings.csv" : "is an Interactive run";
    }
    throw new InvalidArgumentException(
        "%s is a BI run, but the baseline %s %s; give --baseline the folder of a BI run"
            .formatted(run, baseline, what));
  }

  static FoundRun interactiveBaseline(Path run, Path baseline) {
    if (biRunsAt(baseline, notice -> {}).isEmpty()) {
      return FoundRun.find(baseline, Optional.empty());
    }
    // A path that names no run at all is refused for that.
    FoundRun.find(run, Optional.empty());
    throw new InvalidArgumentException(
        "%s is an Interactive run, but the baseline %s is a BI run; give --baseline an Interactive run"
            .formatted(run, baseline));
  }
}
