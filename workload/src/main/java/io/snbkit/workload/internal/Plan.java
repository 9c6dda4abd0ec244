package io.snbkit.workload.internal;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Futures;
import io.snbkit.sdk.operation.OperationType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where each phase of a run ends in the reads and in each stream. Making it reads every row that
 * the run will send, so a bad one is refused before the backend has been touched.
 *
 * @param crossesFiles see {@link ReferenceCheck#crossesFiles}
 */
record Plan(
    Slice skipped, Slice warmup, Slice measured, boolean crossesFiles, List<String> warnings) {
  /** How far beyond the run to look for something that it refers forward to. */
  private static final int LOOK_AHEAD = 20_000;

  /**
   * One phase.
   *
   * @param firstTime the simulated time of its first operation
   * @param updates how many it takes from each stream
   * @param total its operations, if no chain of short reads runs out of ids
   */
  record Slice(long firstTime, long complexReads, List<Long> updates, long total) {}

  /** Fills each stream's spool with the updates of the warm-up and the measurement. */
  static Plan of(Mix mix, Settings settings, List<Spool> spools, Progress progress) {
    try (UpdateStreams updates = new UpdateStreams(mix.streams())) {
      Cutter cutter = new Cutter(mix, updates, progress);
      Slice skipped = cutter.cutAt(settings.skip, false, row -> {});
      Consumer<UpdateStreams.Row> keep = row -> spools.get(row.stream()).add(row.scheduled());
      Slice warmup = cutter.cutAt(settings.skip + settings.warmup, false, keep);
      Slice measured =
          cutter.cutAt(
              cutter.counted + settings.operations.orElse(Settings.DEFAULT_OPERATIONS),
              settings.operations.isEmpty() && cutter.head != null,
              keep);
      spools.forEach(Spool::rewind);
      cutter.lookAhead();
      if (measured.total() == 0) {
        throw new InvalidArgumentException(
            "there is nothing to run; enable a complex read, or an update that the streams still"
                + " hold");
      }
      return new Plan(
          skipped, warmup, measured, cutter.references.crossesFiles(), cutter.warnings(settings));
    }
  }

  /** Walks through the reads and the updates in the order of their times. */
  private static final class Cutter {
    final ReferenceCheck references;
    long counted;
    UpdateStreams.@Nullable Row head;
    private final Mix mix;
    private final UpdateStreams updates;
    private final ReadSchedule reads;
    private final Progress progress;
    private long countedAtLastUpdate;

    Cutter(Mix mix, UpdateStreams updates, Progress progress) {
      this.mix = mix;
      this.updates = updates;
      this.progress = progress;
      reads = new ReadSchedule(mix);
      references = new ReferenceCheck(mix.streams(), updates);
      advance();
    }

    private void advance() {
      do {
        head = updates.next();
      } while (head != null && !mix.enabled().contains(head.scheduled().update().type()));
    }

    private long updateTime() {
      return head == null ? Long.MAX_VALUE : head.scheduled().dueTime().toEpochMilli();
    }

    Slice cutAt(long end, boolean endWithUpdates, Consumer<UpdateStreams.Row> sink) {
      long start = counted;
      long firstTime = Math.min(updateTime(), reads.nextTime());
      long complexReads = 0;
      long[] rows = new long[mix.streams().size()];
      for (long step = 0;
          counted < end && (head != null || !(endWithUpdates || mix.parameters().isEmpty()));
          step++) {
        if (head == null || reads.nextTime() <= updateTime()) {
          counted += 1 + reads.next().shortReads().size();
          complexReads++;
        } else {
          references.accept(head);
          sink.accept(head);
          rows[head.stream()]++;
          countedAtLastUpdate = ++counted;
          advance();
        }
        if (step % 4096 == 0) {
          Futures.requireNotInterrupted();
          progress.update("Planning", counted, end);
        }
      }
      progress.update("Planning", end, end);
      return new Slice(
          firstTime, complexReads, Arrays.stream(rows).boxed().toList(), counted - start);
    }

    void lookAhead() {
      UpdateStreams.Row row = head;
      for (int i = 0; row != null && i < LOOK_AHEAD; i++, row = updates.next()) {
        references.lookAhead(row);
      }
    }

    List<String> warnings(Settings settings) {
      long asked = settings.skip + settings.warmup + settings.operations.orElse(0);
      boolean wantsUpdates =
          OperationType.Kind.UPDATE.types().stream().anyMatch(mix.enabled()::contains);
      if (head != null
          || !wantsUpdates
          || (countedAtLastUpdate > 0 && asked <= countedAtLastUpdate)) {
        return List.of();
      }
      return List.of(
          countedAtLastUpdate == 0
              ? "the data set has no updates, so only reads run"
              : "the updates run out after %s operations, warm-up and skipped ones included, and %s; ask for fewer, or use a larger data set"
                  .formatted(
                      countedAtLastUpdate,
                      mix.parameters().isEmpty()
                          ? "the run ends there"
                          : "the reads go on alone, which is not the benchmark's mix"));
    }
  }
}
