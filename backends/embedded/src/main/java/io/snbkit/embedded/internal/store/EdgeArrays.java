package io.snbkit.embedded.internal.store;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * The edges of one vertex as an array.
 *
 * <p>Slot 0 holds the number of edges. Each edge then takes two slots: its date, and its commit
 * stamp above its target. An edge goes in place only if it is the last and there is room, and the
 * count is raised after it. Any other edge goes into a copy. So the part of an array that a reader
 * has counted never changes.
 */
final class EdgeArrays {
  static final long[] EMPTY = {0};

  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);

  private EdgeArrays() {}

  static int count(long[] edges) {
    return (int) (long) SLOT.getAcquire(edges, 0);
  }

  static int dateSlot(int position) {
    return 1 + 2 * position;
  }

  /** Counts the edges dated {@code latest} or earlier. The array must be in date order. */
  static int countUpTo(long[] edges, long latest) {
    int low = 0;
    int high = count(edges);
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (edges[dateSlot(middle)] <= latest) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Inserts an edge, and returns either the same array or the copy that has the edge. */
  static long[] insert(long[] old, int position, int target, long date, int stamp) {
    int count = count(old);
    boolean full = dateSlot(count) == old.length;
    long[] edges = old;
    if (full || position < count) {
      edges = Arrays.copyOf(old, full ? dateSlot(count + 1 + count / 2) : old.length);
      System.arraycopy(
          old, dateSlot(position), edges, dateSlot(position + 1), 2 * (count - position));
    }
    edges[dateSlot(position)] = date;
    edges[dateSlot(position) + 1] = ((long) stamp << Integer.SIZE) | target;
    SLOT.setRelease(edges, 0, count + 1L);
    return edges;
  }

  /** Sorts the edges by date in place, so the array must have no reader yet. */
  static void sort(long[] edges) {
    int count = count(edges);
    if (isSorted(edges, count)) {
      return;
    }
    long[] dates = new long[count];
    long[] targets = new long[count];
    for (int position = 0; position < count; position++) {
      dates[position] = edges[dateSlot(position)];
      targets[position] = edges[dateSlot(position) + 1];
    }
    LongArrays.quickSort(dates, targets);
    for (int position = 0; position < count; position++) {
      edges[dateSlot(position)] = dates[position];
      edges[dateSlot(position) + 1] = targets[position];
    }
  }

  private static boolean isSorted(long[] edges, int count) {
    for (int position = 1; position < count; position++) {
      if (edges[dateSlot(position - 1)] > edges[dateSlot(position)]) {
        return false;
      }
    }
    return true;
  }

  /** Merges two arrays in date order into a new one. Among equal dates, the first array's lead. */
  static long[] merge(long[] first, long[] second) {
    int count = count(first) + count(second);
    long[] merged = new long[dateSlot(count)];
    merged[0] = count;
    int taken = 0;
    for (int added = 0; added < count(second); added++) {
      int before = countUpTo(first, second[dateSlot(added)]);
      System.arraycopy(
          first, dateSlot(taken), merged, dateSlot(taken + added), 2 * (before - taken));
      System.arraycopy(second, dateSlot(added), merged, dateSlot(before + added), 2);
      taken = before;
    }
    int rest = count(first) - taken;
    System.arraycopy(first, dateSlot(taken), merged, dateSlot(count - rest), 2 * rest);
    return merged;
  }
}
