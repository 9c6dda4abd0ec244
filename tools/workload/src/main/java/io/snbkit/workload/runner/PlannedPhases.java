package io.snbkit.workload.runner;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.PhaseCount;
import io.snbkit.workload.planning.PhasePlanner;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * Where each phase of a run ends in the reads and in each stream. Planning reads every row that the
 * run will send, so a bad row is refused before the backend has been touched.
 *
 * @param crossesFiles see {@link PhasePlanner#crossesFiles}
 */
record PlannedPhases(
    PhasePlanner.Slice skipped,
    PhasePlanner.Slice warmup,
    PhasePlanner.Slice measured,
    boolean crossesFiles,
    List<String> warnings) {
  /** Fills each stream's spool with the updates of the warm-up and the measurement. */
  static PlannedPhases of(
      Mix mix, RunSettings settings, List<UpdateSpool> spools, Progress progress) {
    try (PhasePlanner planner = new PhasePlanner(mix, progress)) {
      PhasePlanner.Slice skipped = planner.skip(settings.skip, () -> true);
      Consumer<UpdateStreams.Row> keep = row -> spools.get(row.stream()).add(row.scheduled());
      PhasePlanner.Slice warmup =
          planner.cutWhile(() -> planner.counted() < settings.skip + settings.warmup, keep);
      long end = planner.counted() + settings.operations.orElse(RunSettings.DEFAULT_OPERATIONS);
      boolean outlastsUpdates = settings.operations.isPresent() || !planner.hasUpdatesLeft();
      PhasePlanner.Slice measured =
          planner.cutWhile(
              () -> planner.counted() < end && (outlastsUpdates || planner.hasUpdatesLeft()), keep);
      spools.forEach(UpdateSpool::rewind);
      planner.lookAhead();
      if (measured.total() == 0) {
        throw MixDepartures.nothingToRun();
      }
      return new PlannedPhases(
          skipped, warmup, measured, planner.crossesFiles(), warnings(planner, mix, settings));
    }
  }

  PhaseCount countOfWarmup(RunSettings settings, long ran, boolean stopped) {
    String early = "the last skipped chain of short reads had already covered %s";
    return count("warm-up", settings.warmup, warmup, early, ran, stopped);
  }

  PhaseCount countOfMeasurement(RunSettings settings, long ran, boolean stopped) {
    long asked = settings.operations.orElse(RunSettings.DEFAULT_OPERATIONS);
    String early = "the updates ended %s before that, and the run ends with them";
    return count("measurement", asked, measured, early, ran, stopped);
  }

  /** {@code early} says why a plan can be shorter than was asked, with a place for the number. */
  private static PhaseCount count(
      String phase, long asked, PhasePlanner.Slice slice, String early, long ran, boolean stopped) {
    long planned = slice.total();
    StringJoiner reason = new StringJoiner(", and ");
    if (planned > asked) {
      reason.add(
          "the last chain of short reads was planned whole, which adds " + (planned - asked));
    } else if (planned < asked) {
      reason.add(early.formatted(asked - planned));
    }
    if (ran < planned) {
      reason.add(
          stopped
              ? stoppedWith(planned - ran)
              : "earlier answers left no id for %s of the short reads, which the driver leaves out too"
                  .formatted(planned - ran));
    }
    return new PhaseCount(phase, asked, planned, ran, ran == asked ? "" : reason.toString());
  }

  static String stoppedWith(long left) {
    return "the run was stopped with %s left".formatted(left);
  }

  private static List<String> warnings(PhasePlanner planner, Mix mix, RunSettings settings) {
    long asked = settings.skip + settings.warmup + settings.operations.orElse(0);
    long lasted = planner.countedAtLastUpdate();
    boolean wantsUpdates =
        OperationType.Kind.UPDATE.types().stream().anyMatch(mix.enabled()::contains);
    if (planner.hasUpdatesLeft() || !wantsUpdates || (lasted > 0 && asked <= lasted)) {
      return List.of();
    }
    return List.of(
        lasted == 0
            ? "the data set has no updates, so only reads run"
            : "the updates run out after %s operations, warm-up and skipped ones included, and %s; ask for fewer, or use a larger data set"
                .formatted(
                    lasted,
                    mix.parameters().isEmpty()
                        ? "the run ends there"
                        : "the reads go on alone, which is not the benchmark's mix"));
  }
}
