package io.snbkit.embedded.internal.store;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Edges of one type and direction: for each source vertex, one array in date order.
 *
 * <p>Slot 0 holds the number of edges. Each edge then takes two slots: its date, and its commit
 * stamp above its target. An edge goes in place only if it is the newest and there is room, and the
 * count is raised after it. Any other edge goes into a copy. So the part of an array that a reader
 * has counted never changes.
 */
public final class Edges {
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);
  private static final long[] EMPTY = {0};

  private final RefColumn<long[]> arrays = new RefColumn<>(EMPTY);
  private BitSet unsorted = new BitSet();

  /** The edges committed up to {@code stamp}, newest first. {@link Vertices#NONE} has none. */
  public Cursor of(int source, int stamp) {
    long[] edges = arrays.get(source);
    return new Cursor(edges, count(edges), stamp);
  }

  /** As {@link #of}, from those dated {@code latest} backwards. */
  public Cursor upTo(int source, int stamp, long latest) {
    long[] edges = arrays.get(source);
    return new Cursor(edges, countUpTo(edges, latest), stamp);
  }

  public boolean contains(int source, int target, int stamp) {
    for (Cursor edge = of(source, stamp); edge.next(); ) {
      if (edge.target() == target) {
        return true;
      }
    }
    return false;
  }

  public void add(int source, int target, long date, int stamp) {
    insert(source, countUpTo(arrays.get(source), date), target, date, stamp);
  }

  /** For the bulk load, which has no readers: {@link #sort} must follow. */
  public void addUnsorted(int source, int target, long date) {
    insert(source, count(arrays.get(source)), target, date, Vertices.LOADED);
    unsorted.set(source);
  }

  private void insert(int source, int position, int target, long date, int stamp) {
    long[] old = arrays.get(source);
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
    if (edges != old) {
      arrays.set(source, edges);
    }
  }

  /**
   * Ends the bulk load: orders new edges by date and frees the spare room. Returns their sources.
   */
  public BitSet sort() {
    BitSet sources = unsorted;
    unsorted = new BitSet();
    for (int source = sources.nextSetBit(0); source >= 0; source = sources.nextSetBit(source + 1)) {
      long[] edges = arrays.get(source);
      int count = count(edges);
      if (edges.length > dateSlot(count)) {
        edges = Arrays.copyOf(edges, dateSlot(count));
        arrays.set(source, edges);
      }
      if (!isSorted(edges, count)) {
        sort(edges, count);
      }
    }
    return sources;
  }

  private static boolean isSorted(long[] edges, int count) {
    for (int position = 1; position < count; position++) {
      if (edges[dateSlot(position - 1)] > edges[dateSlot(position)]) {
        return false;
      }
    }
    return true;
  }

  private static void sort(long[] edges, int count) {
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

  /** In an image: the number of a source's edges, and each one's date and target. */
  Column stored() {
    return arrays.stored(
        (out, edges) -> {
          out.putInt(count(edges));
          out.putLongs(edges, dateSlot(0), dateSlot(count(edges)));
        },
        in -> {
          int count = in.getInt();
          long[] edges = new long[dateSlot(count)];
          edges[0] = count;
          in.getLongs(edges, dateSlot(0), edges.length);
          return edges;
        });
  }

  private static int count(long[] edges) {
    return (int) (long) SLOT.getAcquire(edges, 0);
  }

  private static int countUpTo(long[] edges, long latest) {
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

  private static int dateSlot(int position) {
    return 1 + 2 * position;
  }

  /** Walks from newer edges to older ones, past those that a later commit added. */
  public static final class Cursor {
    private final long[] edges;
    private final int stamp;
    private int slot;

    private Cursor(long[] edges, int count, int stamp) {
      this.edges = edges;
      this.stamp = stamp;
      this.slot = dateSlot(count);
    }

    public boolean next() {
      do {
        slot -= 2;
      } while (slot > 0 && (edges[slot + 1] >>> Integer.SIZE) > stamp);
      return slot > 0;
    }

    public long date() {
      return edges[slot];
    }

    public int target() {
      return (int) edges[slot + 1];
    }
  }
}
