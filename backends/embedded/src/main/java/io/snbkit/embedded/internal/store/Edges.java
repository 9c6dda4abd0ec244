package io.snbkit.embedded.internal.store;

import static it.unimi.dsi.fastutil.Arrays.quickSort;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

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

  /** The edges committed up to {@code stamp}, newest first. */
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

  /** Ends the bulk load of one source: orders its edges by date and frees the spare room. */
  public void sort(int source) {
    long[] loaded = arrays.get(source);
    int count = count(loaded);
    if (count > 1) {
      long[] edges = Arrays.copyOf(loaded, dateSlot(count));
      quickSort(
          0,
          count,
          (i, j) -> Long.compare(edges[dateSlot(i)], edges[dateSlot(j)]),
          (i, j) -> LongArrays.swap(edges, dateSlot(i), dateSlot(j), 2));
      arrays.set(source, edges);
    }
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
