package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.function.Supplier;

/** Finds the reads that lack a committed append: lost writes at the end, stale reads before it. */
final class MissingAppends {
  private final Analysis analysis;
  private final List<RecordedTransaction> history;

  MissingAppends(Analysis analysis) {
    this.analysis = analysis;
    history = analysis.history;
  }

  /** Each node has its own final read of a list, and an append is lost if any of them lacks it. */
  void findLostWrites(ListHistory list) {
    for (ListRead read : list.reads) {
      RecordedTransaction reader = history.get(read.reader());
      if (!reader.last()) {
        continue;
      }
      LongSet kept = new LongOpenHashSet(read.elements());
      for (Append append : list.appends) {
        if (!kept.contains(append.element) && analysis.sightings.isDue(append.writer, read)) {
          append.lost = true;
          String what = reader.node() == null ? "it lacks" : "on " + reader.node() + " it lacks";
          analysis.witnesses.found(Anomaly.LOST_WRITE, what, append, read.reader());
        }
      }
    }
  }

  /**
   * Finds a read that lacks an element whose commit had returned before the reader began, and that
   * is not lost. A commit without an answer is never due, since it may have landed at any time.
   */
  void findStaleReads(ListHistory list) {
    List<Append> due =
        list.appends.stream()
            .filter(append -> analysis.ending(append.writer) == Ending.COMMITTED && !append.lost)
            .toList();
    for (ListRead read : list.reads) {
      long start = history.get(read.reader()).start();
      if (due.isEmpty() || history.get(due.get(0).writer).end() >= start) {
        continue;
      }
      LongSet seen = new LongOpenHashSet(read.elements());
      due.stream()
          .takeWhile(append -> history.get(append.writer).end() < start)
          .filter(append -> !seen.contains(append.element))
          .findFirst()
          .ifPresent(missed -> stale(missed, read));
    }
  }

  private void stale(Append missed, ListRead read) {
    RecordedTransaction writer = history.get(missed.writer);
    RecordedTransaction reader = history.get(read.reader());
    long gap = reader.start() - writer.end();
    Supplier<String> what =
        () ->
            "%s began %s microseconds after %s had committed element %s"
                .formatted(reader.name(), gap, writer.name(), missed.element);
    analysis.witnesses.found(Anomaly.STALE_READ, missed.list, what, missed.writer, read.reader());
  }
}
