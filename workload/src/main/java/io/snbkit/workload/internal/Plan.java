package io.snbkit.workload.internal;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.function.Consumer;

/**
 * Where each phase of a run ends in the reads and in each stream. Making it reads every row that
 * the run will send, so a bad one is refused before the backend has been touched.
 *
 * @param crossesFiles see {@link ReferenceCheck#crossesFiles}
 */
record Plan(
    Cutter.Slice skipped,
    Cutter.Slice warmup,
    Cutter.Slice measured,
    boolean crossesFiles,
    List<String> warnings) {
  /** Fills each stream's spool with the updates of the warm-up and the measurement. */
  static Plan of(Mix mix, Settings settings, List<Spool> spools, Progress progress) {
    try (Cutter cutter = new Cutter(mix, progress)) {
      Cutter.Slice skipped = cutter.cutWhile(() -> cutter.counted() < settings.skip, row -> {});
      Consumer<UpdateStreams.Row> keep = row -> spools.get(row.stream()).add(row.scheduled());
      Cutter.Slice warmup =
          cutter.cutWhile(() -> cutter.counted() < settings.skip + settings.warmup, keep);
      long end = cutter.counted() + settings.operations.orElse(Settings.DEFAULT_OPERATIONS);
      boolean outlastsUpdates = settings.operations.isPresent() || !cutter.hasUpdatesLeft();
      Cutter.Slice measured =
          cutter.cutWhile(
              () -> cutter.counted() < end && (outlastsUpdates || cutter.hasUpdatesLeft()), keep);
      spools.forEach(Spool::rewind);
      cutter.lookAhead();
      if (measured.total() == 0) {
        throw MixDepartures.nothingToRun();
      }
      return new Plan(
          skipped, warmup, measured, cutter.crossesFiles(), warnings(cutter, mix, settings));
    }
  }

  private static List<String> warnings(Cutter cutter, Mix mix, Settings settings) {
    long asked = settings.skip + settings.warmup + settings.operations.orElse(0);
    long lasted = cutter.countedAtLastUpdate();
    boolean wantsUpdates =
        OperationType.Kind.UPDATE.types().stream().anyMatch(mix.enabled()::contains);
    if (cutter.hasUpdatesLeft() || !wantsUpdates || (lasted > 0 && asked <= lasted)) {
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
