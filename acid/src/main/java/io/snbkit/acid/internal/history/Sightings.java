package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells which transactions have committed. One whose commit got no answer counts as committed once
 * any of its elements has been read.
 */
final class Sightings {
  private record OnNode(int writer, @Nullable String node) {}

  private final List<RecordedTransaction> history;
  private final BitSet seen = new BitSet();
  private final BitSet seenBeforeTheEnd = new BitSet();
  private final Map<OnNode, Long> firstFinalRead = new HashMap<>();

  Sightings(List<RecordedTransaction> history) {
    this.history = history;
  }

  void note(int writer, ListRead read) {
    if (history.get(writer).ending() != Ending.UNKNOWN) {
      return;
    }
    seen.set(writer);
    RecordedTransaction reader = history.get(read.reader());
    if (reader.last()) {
      firstFinalRead.merge(new OnNode(writer, reader.node()), moment(read), Math::min);
    } else {
      seenBeforeTheEnd.set(writer);
    }
  }

  boolean hasCommitted(int writer) {
    return history.get(writer).ending() == Ending.COMMITTED || seen.get(writer);
  }

  /**
   * Tells whether a final read must hold the writer's elements. A commit without an answer may land
   * between two of the final reads, and may reach one node after another node has been read.
   */
  boolean isDue(int writer, ListRead finalRead) {
    if (history.get(writer).ending() == Ending.COMMITTED || seenBeforeTheEnd.get(writer)) {
      return true;
    }
    OnNode there = new OnNode(writer, history.get(finalRead.reader()).node());
    return firstFinalRead.getOrDefault(there, Long.MAX_VALUE) <= moment(finalRead);
  }

  private static long moment(ListRead read) {
    return ((long) read.reader() << Integer.SIZE) + read.step();
  }
}
