package io.snbkit.workload.runner;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.planning.PhasePlanner;
import java.util.List;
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
