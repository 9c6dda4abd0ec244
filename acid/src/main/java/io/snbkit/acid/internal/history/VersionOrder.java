package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.Dependency.Kind;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Infers the dependencies that one list gives. Its longest read is the order of its versions, and a
 * committed append that is not in that read comes after all of them.
 */
final class VersionOrder {
  private record Version(int reader, List<Append> appends) {}

  private final ListHistory list;
  private final Analysis analysis;
  // These are the end of the longest read, and the transactions that read as far as that.
  private @Nullable Append newest;
  private final IntList newestReaders = new IntArrayList();

  VersionOrder(ListHistory list, Analysis analysis) {
    this.list = list;
    this.analysis = analysis;
  }

  /** Checks each read, and adds the dependencies of the appends that were read. */
  void inferFromReads() {
    List<Version> versions = new ArrayList<>();
    for (int number = 0; number < list.reads.size(); number++) {
      checkedVersion(number).ifPresent(versions::add);
    }
    if (versions.isEmpty()) {
      return;
    }
    Version longest =
        Collections.max(versions, Comparator.comparingInt(one -> one.appends().size()));
    for (Append next : longest.appends()) {
      if (newest != null) {
        analysis.graph.add(newest.writer, next.writer, Kind.WW, next);
      }
      next.ordered = true;
      newest = next;
    }
    versions.forEach(version -> place(version, longest));
  }

  private void place(Version version, Version longest) {
    List<Append> order = longest.appends();
    int reader = version.reader();
    int length = version.appends().size();
    Append last = length == 0 ? null : version.appends().get(length - 1);
    if (!version.appends().equals(order.subList(0, length))) {
      String what = "two reads of it disagree on the order";
      inconsistent(Anomaly.INCOMPATIBLE_ORDER, what, reader, longest.reader());
      return;
    }
    boolean intermediate = last != null && last.superseded && last.writer != reader;
    if (last != null && intermediate) {
      analysis.witnesses.found(Anomaly.G1B, "it ends on", last, reader);
    }
    // Elle also names the cycle that an intermediate read makes with its writer.
    if (!intermediate || analysis.jepsen) {
      if (last != null) {
        analysis.graph.add(last.writer, reader, Kind.WR, last);
      }
      if (length < order.size()) {
        analysis.graph.add(reader, order.get(length).writer, Kind.RW, order.get(length));
      } else if (newestReaders.isEmpty()
          || newestReaders.getInt(newestReaders.size() - 1) != reader) {
        newestReaders.add(reader);
      }
    }
  }

  /** Returns the read without aborted elements, or nothing if no appends can explain it. */
  private Optional<Version> checkedVersion(int number) {
    ListRead read = list.reads.get(number);
    List<Append> seen = new ArrayList<>(read.elements().length);
    List<Append> own = new ArrayList<>();
    for (long element : read.elements()) {
      Append append = list.appendOf(element);
      if (append == null) {
        String what = "nobody appended element " + analysis.spelling.of(element);
        inconsistent(Anomaly.INCONSISTENT_READ, what, read.reader());
        return Optional.empty();
      }
      if (append.lastRead == number) {
        String what = "element %s is there twice".formatted(analysis.spelling.of(element));
        inconsistent(Anomaly.DUPLICATE_ELEMENTS, what, read.reader());
        return Optional.empty();
      }
      append.lastRead = number;
      if (analysis.ending(append.writer) == Ending.ABORTED) {
        analysis.witnesses.found(Anomaly.G1A, "it holds", append, read.reader());
      } else {
        seen.add(append);
        analysis.sightings.note(append.writer, read);
      }
      if (append.writer == read.reader()) {
        own.add(append);
      }
    }
    // Elle lets weak models permit this, and so it still draws dependencies from such a read.
    if (!analysis.jepsen && !own.equals(list.ownAppendsBefore(read))) {
      String what = "a transaction does not see just its own earlier appends";
      inconsistent(Anomaly.INCONSISTENT_READ, what, read.reader());
      return Optional.empty();
    }
    return Optional.of(new Version(read.reader(), seen));
  }

  private void inconsistent(Anomaly ellesName, String what, int... transactions) {
    Anomaly kind = analysis.jepsen ? ellesName : Anomaly.INCONSISTENT_READ;
    analysis.witnesses.found(kind, list.list, () -> what, transactions);
  }

  /**
   * Adds the dependencies of the committed appends that the longest read lacks. They follow its
   * last writer and its readers, and through those every other version and read. Nothing orders
   * them among themselves. The sightings and the lost writes of all lists must be known by now.
   */
  void inferForUnreadAppends() {
    Int2ObjectMap<Append> writers = new Int2ObjectLinkedOpenHashMap<>();
    for (Append append : list.appends) {
      // An append that is lost, or on a branch of the list, has its own finding and no place.
      boolean unread = analysis.jepsen ? !append.ordered : !append.wasRead() && !append.lost;
      if (unread && analysis.sightings.hasCommitted(append.writer)) {
        writers.putIfAbsent(append.writer, append);
      }
    }
    if (writers.isEmpty()) {
      return;
    }
    if (newest != null) {
      int last = newest.writer;
      writers.values().forEach(next -> analysis.graph.add(last, next.writer, Kind.WW, next));
      // Where an overwrite joins two transactions, an anti-dependency adds nothing.
      newestReaders.rem(last);
    }
    int junction = analysis.graph.addJunction();
    writers.values().forEach(next -> analysis.graph.add(junction, next.writer, Kind.ONWARD, next));
    IntList updaters = new IntArrayList();
    for (int reader : newestReaders.toIntArray()) {
      if (writers.containsKey(reader)) {
        updaters.add(reader);
      } else {
        analysis.graph.add(reader, junction, Kind.RW, null);
      }
    }
    if (!updaters.isEmpty()) {
      // The junction would lead a transaction that read and then appended back to itself.
      int first = updaters.getInt(0);
      writers.values().forEach(next -> analysis.graph.add(first, next.writer, Kind.RW, next));
    }
    if (updaters.size() > 1) {
      lostUpdate(updaters.getInt(0), updaters.getInt(1));
    }
  }

  /**
   * Whichever of the two appended first, the other overwrote that append and had missed it. Every
   * model that minds anti-dependencies forbids that, so further updaters need no edges.
   */
  private void lostUpdate(int one, int other) {
    String what =
        "%s and %s both read it and appended to it, and neither saw the other's element"
            .formatted(analysis.history.get(one).name(), analysis.history.get(other).name());
    analysis.witnesses.found(Anomaly.G_SINGLE, list.list, () -> what, one, other);
  }
}
