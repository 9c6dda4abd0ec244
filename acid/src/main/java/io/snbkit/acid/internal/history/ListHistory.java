package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.history.Dependency.Kind;
import io.snbkit.sdk.InvalidArgumentException;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects the appends and reads of one list. The longest read gives the order of the list's
 * versions, and the dependencies follow from that order.
 */
final class ListHistory {
  /** Receives an anomaly that shows on one list, with the transactions that take part. */
  interface Sink {
    void found(Anomaly anomaly, long list, Supplier<String> what, int... transactions);
  }

  private static final class Write {
    final int writer;
    final long element;
    boolean superseded;
    int seenInRead = -1;

    Write(int writer, long element) {
      this.writer = writer;
      this.element = element;
    }
  }

  /** {@code writesBefore} is the number of appends to the list that came before the read. */
  @SuppressWarnings("ArrayRecordComponent") // Reads are never compared.
  private record Read(int reader, long[] elements, int writesBefore) {}

  private record Version(int reader, List<Write> writes) {}

  private final long list;
  private final List<RecordedTransaction> history;
  private final List<Dependency> dependencies;
  private final Sink sink;
  private final List<Write> writes = new ArrayList<>();
  private final Long2ObjectMap<Write> byElement = new Long2ObjectOpenHashMap<>();
  private final List<Read> reads = new ArrayList<>();
  private @Nullable Read finalRead;

  ListHistory(
      long list, List<RecordedTransaction> history, List<Dependency> dependencies, Sink sink) {
    this.list = list;
    this.history = history;
    this.dependencies = dependencies;
    this.sink = sink;
  }

  /** The accesses must arrive transaction by transaction, in each transaction's own order. */
  void add(int transaction, RecordedTransaction.Access access) {
    RecordedTransaction attempt = history.get(transaction);
    if (access.append() != null) {
      Write write = new Write(transaction, access.append());
      if (byElement.put(write.element, write) != null) {
        throw new InvalidArgumentException(
            "%s appends %s to list %s, and so does another step; an element must be unique"
                .formatted(attempt.name(), write.element, list));
      }
      if (!writes.isEmpty() && writes.get(writes.size() - 1).writer == transaction) {
        writes.get(writes.size() - 1).superseded = true;
      }
      writes.add(write);
    } else if (attempt.ending() == RecordedTransaction.Ending.COMMITTED) {
      Read read = new Read(transaction, requireNonNull(access.read()), writes.size());
      reads.add(read);
      finalRead = attempt.last() ? read : finalRead;
    }
  }

  boolean lacksFinalRead() {
    return finalRead == null && !writes.isEmpty();
  }

  /** Adds the dependencies, and notes in {@code firstSeen} when each writer was first seen. */
  void infer(long[] firstSeen) {
    List<Version> versions = new ArrayList<>();
    for (int i = 0; i < reads.size(); i++) {
      checkedVersion(i, firstSeen).ifPresent(versions::add);
    }
    if (versions.isEmpty()) {
      return;
    }
    Version longest =
        Collections.max(versions, Comparator.comparingInt(one -> one.writes().size()));
    List<Write> order = longest.writes();
    for (int i = 1; i < order.size(); i++) {
      link(order.get(i - 1).writer, order.get(i).writer, Kind.WW, order.get(i));
    }
    for (Version version : versions) {
      int length = version.writes().size();
      Write newest = length == 0 ? null : version.writes().get(length - 1);
      if (!version.writes().equals(order.subList(0, length))) {
        inconsistent("two reads of it disagree on the order", version.reader(), longest.reader());
      } else if (newest != null && newest.superseded && newest.writer != version.reader()) {
        found(Anomaly.G1B, "it ends on", newest, version.reader());
      } else {
        if (newest != null) {
          link(newest.writer, version.reader(), Kind.WR, newest);
        }
        if (length < order.size()) {
          link(version.reader(), order.get(length).writer, Kind.RW, order.get(length));
        }
      }
    }
  }

  private void link(int from, int to, Kind kind, Write write) {
    if (from != to) {
      dependencies.add(new Dependency(from, to, kind, list, write.element));
    }
  }

  /** Returns the read without aborted elements, or nothing if no appends can explain it. */
  private Optional<Version> checkedVersion(int number, long[] firstSeen) {
    Read read = reads.get(number);
    List<Write> seen = new ArrayList<>(read.elements().length);
    List<Write> own = new ArrayList<>();
    for (long element : read.elements()) {
      Write write = byElement.get(element);
      if (write == null || write.seenInRead == number) {
        String fault = write == null ? "nobody appended element %s" : "element %s is there twice";
        inconsistent(fault.formatted(element), read.reader());
        return Optional.empty();
      }
      write.seenInRead = number;
      if (history.get(write.writer).ending() == RecordedTransaction.Ending.ABORTED) {
        found(Anomaly.G1A, "it holds", write, read.reader());
      } else {
        seen.add(write);
        firstSeen[write.writer] =
            Math.min(firstSeen[write.writer], history.get(read.reader()).end());
      }
      if (write.writer == read.reader()) {
        own.add(write);
      }
    }
    int firstOwn = read.writesBefore();
    while (firstOwn > 0 && writes.get(firstOwn - 1).writer == read.reader()) {
      firstOwn--;
    }
    if (!own.equals(writes.subList(firstOwn, read.writesBefore()))) {
      inconsistent("a transaction does not see just its own earlier appends", read.reader());
      return Optional.empty();
    }
    return Optional.of(new Version(read.reader(), seen));
  }

  private void found(Anomaly anomaly, String what, Write write, int reader) {
    sink.found(anomaly, list, () -> what + " element " + write.element, write.writer, reader);
  }

  private void inconsistent(String what, int... transactions) {
    sink.found(Anomaly.INCONSISTENT_READ, list, () -> what, transactions);
  }

  /** A commit that got no answer counts as committed once any of its elements has been read. */
  void findLostWrites(long[] firstSeen) {
    if (finalRead == null) {
      return;
    }
    RecordedTransaction reader = history.get(finalRead.reader());
    LongSet kept = new LongOpenHashSet(finalRead.elements());
    for (Write write : writes) {
      long seen = firstSeen[write.writer];
      boolean due =
          switch (history.get(write.writer).ending()) {
            case COMMITTED -> true;
            case ABORTED -> false;
            // The commit may have landed between two of the final reads.
            case UNKNOWN -> seen <= reader.end();
          };
      if (due && !kept.contains(write.element)) {
        found(Anomaly.LOST_WRITE, "it lacks", write, finalRead.reader());
      }
    }
  }

  /**
   * Finds a read that lacks an element whose commit had returned before the reader began. A commit
   * without an answer is never due, since it may have landed at any time. An element that the final
   * read lacks too is a lost write.
   *
   * @return how many reads, apart from the final one, had such an element to show
   */
  int findStaleReads() {
    LongSet kept = finalRead == null ? null : new LongOpenHashSet(finalRead.elements());
    // The history is in the order of the transactions' ends, and so are the writes.
    List<Write> due =
        writes.stream()
            .filter(
                write -> history.get(write.writer).ending() == RecordedTransaction.Ending.COMMITTED)
            .filter(write -> kept == null || kept.contains(write.element))
            .toList();
    int tested = 0;
    for (Read read : reads) {
      RecordedTransaction reader = history.get(read.reader());
      if (due.isEmpty() || history.get(due.get(0).writer).end() >= reader.start()) {
        continue;
      }
      tested += reader.last() ? 0 : 1;
      LongSet seen = new LongOpenHashSet(read.elements());
      due.stream()
          .takeWhile(write -> history.get(write.writer).end() < reader.start())
          .filter(write -> !seen.contains(write.element))
          .findFirst()
          .ifPresent(missed -> stale(missed, read));
    }
    return tested;
  }

  private void stale(Write missed, Read read) {
    RecordedTransaction writer = history.get(missed.writer);
    RecordedTransaction reader = history.get(read.reader());
    long gap = reader.start() - writer.end();
    Supplier<String> what =
        () ->
            "%s began %s microseconds after %s had committed element %s"
                .formatted(reader.name(), gap, writer.name(), missed.element);
    sink.found(Anomaly.STALE_READ, list, what, missed.writer, read.reader());
  }
}
