package io.snbkit.embedded.internal.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A long array of edges, and the edges that have since arrived out of date order. Copying the array
 * for each late edge would take quadratic time, so late edges wait here until someone reads them.
 */
final class PendingEdges {
  private final long[] sorted;
  // Later instances share this array, and only add to its end.
  private final long[] late;
  private final int lateCount;
  private volatile long @Nullable [] merged;

  /** Nothing may be added to {@code sorted} from now on. */
  PendingEdges(long[] sorted) {
    this(sorted, EdgeArrays.EMPTY, 0);
  }

  private PendingEdges(long[] sorted, long[] late, int lateCount) {
    this.sorted = sorted;
    this.late = late;
    this.lateCount = lateCount;
  }

  /** Returns an instance with one more edge. Only the writer calls this, on the latest instance. */
  PendingEdges with(int target, long date, int stamp) {
    return new PendingEdges(
        sorted, EdgeArrays.insert(late, lateCount, target, date, stamp), lateCount + 1);
  }

  /** Returns true if a reader has merged already, or if readers would have too much to sort. */
  boolean shouldMerge() {
    return merged != null || lateCount > EdgeArrays.count(sorted) / 8;
  }

  /** Returns all edges in date order. Readers that race each build an equal array. */
  long[] merged() {
    long[] all = merged;
    if (all == null) {
      long[] own = Arrays.copyOf(late, EdgeArrays.dateSlot(lateCount));
      own[0] = lateCount;
      EdgeArrays.sort(own);
      all = EdgeArrays.merge(sorted, own);
      merged = all;
    }
    return all;
  }
}
