package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the anomalies of one list that only a history from Jepsen has a result for. In snbkit's own
 * histories they count as an inconsistent read, an aborted read or a cycle.
 */
final class ElleAnomalies {
  private final ListHistory list;
  private final Analysis analysis;
  // Maps a version to the first transaction that read it and then appended to the list.
  private final Map<LongList, Integer> updaters = new HashMap<>();

  private ElleAnomalies(ListHistory list, Analysis analysis) {
    this.list = list;
    this.analysis = analysis;
  }

  static void find(ListHistory list, Analysis analysis) {
    ElleAnomalies anomalies = new ElleAnomalies(list, analysis);
    ListRead previous = null;
    for (ListRead read : list.reads) {
      ListRead earlier = previous != null && previous.reader() == read.reader() ? previous : null;
      anomalies.findInternal(read, earlier);
      anomalies.findFutureRead(read);
      anomalies.findDirtyUpdate(read);
      if (earlier == null) {
        anomalies.findLostUpdate(read);
      }
      previous = read;
    }
  }

  /** A read must end on the reader's own appends, and a second read may differ only by those. */
  private void findInternal(ListRead read, @Nullable ListRead earlier) {
    LongList elements = LongArrayList.wrap(read.elements());
    LongList expected =
        earlier == null ? new LongArrayList() : new LongArrayList(earlier.elements());
    List<Append> own =
        earlier == null
            ? list.ownAppendsBefore(read)
            : list.appends.subList(earlier.appendsBefore(), read.appendsBefore());
    own.forEach(append -> expected.add(append.element));
    int from = earlier == null ? Math.max(0, elements.size() - expected.size()) : 0;
    if (!expected.equals(elements.subList(from, elements.size()))) {
      String what =
          earlier == null
              ? "it does not end on the reader's own appends"
              : "a second read is not the first with the reader's own appends";
      analysis.witnesses.found(Anomaly.INTERNAL, list.list, () -> what, read.reader());
    }
  }

  private void findFutureRead(ListRead read) {
    List<Append> later = list.ownAppendsAfter(read);
    if (later.isEmpty()) {
      return;
    }
    LongSet seen = new LongOpenHashSet(read.elements());
    for (Append append : later) {
      if (seen.contains(append.element)) {
        analysis.witnesses.found(Anomaly.FUTURE_READ, "it holds", append, read.reader());
      }
    }
  }

  private void findDirtyUpdate(ListRead read) {
    Append aborted = null;
    for (long element : read.elements()) {
      Append append = list.appendOf(element);
      Ending ending = append == null ? Ending.UNKNOWN : analysis.ending(append.writer);
      if (ending == Ending.ABORTED) {
        aborted = append;
      } else if (append != null && aborted != null && ending == Ending.COMMITTED) {
        String what =
            "element %s follows element %s"
                .formatted(analysis.spelling.of(element), analysis.spelling.of(aborted.element));
        analysis.witnesses.found(
            Anomaly.DIRTY_UPDATE,
            list.list,
            () -> what,
            aborted.writer,
            append.writer,
            read.reader());
        return;
      }
    }
  }

  private void findLostUpdate(ListRead read) {
    if (list.ownAppendsAfter(read).isEmpty()) {
      return;
    }
    Integer other = updaters.putIfAbsent(LongArrayList.wrap(read.elements()), read.reader());
    if (other != null) {
      String what =
          analysis.history.get(other).name() + " and " + analysis.history.get(read.reader()).name();
      analysis.witnesses.found(Anomaly.LOST_UPDATE, list.list, () -> what, other, read.reader());
    }
  }
}
