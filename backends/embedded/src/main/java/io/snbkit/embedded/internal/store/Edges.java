package io.snbkit.embedded.internal.store;

import static io.snbkit.embedded.internal.store.EdgeArrays.count;
import static io.snbkit.embedded.internal.store.EdgeArrays.countUpTo;
import static io.snbkit.embedded.internal.store.EdgeArrays.dateSlot;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.BitSet;

/** Edges of one type and direction: for each source vertex, one array in date order. */
public final class Edges {
  /** Once a vertex has this many edges, an update neither scans nor copies its array. */
  static final int MANY = 4096;

  // Each value is an array as EdgeArrays describes it, or a PendingEdges.
  private final RefColumn<Object> arrays = new RefColumn<>(EdgeArrays.EMPTY);
  // Only the writer uses these sets of targets, one for each large source that it has asked about.
  private final Int2ObjectMap<IntSet> targets = new Int2ObjectOpenHashMap<>();
  private BitSet unsorted = new BitSet();

  private long[] array(int source) {
    Object edges = arrays.get(source);
    return edges instanceof long[] array ? array : ((PendingEdges) edges).merged();
  }

  /** Walks the edges as of {@code stamp}, newest first. {@link Vertices#NONE} has none. */
  public Cursor of(int source, int stamp) {
    long[] edges = array(source);
    return new Cursor(edges, count(edges), stamp);
  }

  /** Walks the edges as {@link #of} does, but only those dated {@code latest} or earlier. */
  public Cursor upTo(int source, int stamp, long latest) {
    long[] edges = array(source);
    return new Cursor(edges, countUpTo(edges, latest), stamp);
  }

  /** Counts the edges of a source, committed or not. */
  int size(int source) {
    return count(array(source));
  }

  public boolean contains(int source, int target, int stamp) {
    for (Cursor edge = of(source, stamp); edge.next(); ) {
      if (edge.target() == target) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the edge has been added, committed or not. Only the writer may call this. */
  public boolean has(int source, int target) {
    IntSet known = targets.get(source);
    if (known == null) {
      if (count(array(source)) < MANY) {
        return contains(source, target, Integer.MAX_VALUE);
      }
      known = new IntOpenHashSet();
      for (Cursor edge = of(source, Integer.MAX_VALUE); edge.next(); ) {
        known.add(edge.target());
      }
      targets.put(source, known);
    }
    return known.contains(target);
  }

  public void add(int source, int target, long date, int stamp) {
    IntSet known = targets.get(source);
    if (known != null) {
      known.add(target);
    }
    if (arrays.get(source) instanceof PendingEdges pending && !pending.shouldMerge()) {
      arrays.set(source, pending.with(target, date, stamp));
      return;
    }
    long[] edges = array(source);
    int position = countUpTo(edges, date);
    if (position < count(edges) && count(edges) >= MANY) {
      arrays.set(source, new PendingEdges(edges).with(target, date, stamp));
    } else {
      arrays.set(source, EdgeArrays.insert(edges, position, target, date, stamp));
    }
  }

  /** Appends an edge during the bulk load, which has no readers. {@link #sort} must follow. */
  public void addUnsorted(int source, int target, long date) {
    long[] old = array(source);
    long[] edges = EdgeArrays.insert(old, count(old), target, date, Vertices.LOADED);
    if (edges != old) {
      arrays.set(source, edges);
    }
    unsorted.set(source);
  }

  /**
   * Ends the bulk load: sorts the new edges by date, trims the arrays, and returns their sources.
   */
  public BitSet sort() {
    BitSet sources = unsorted;
    unsorted = new BitSet();
    for (int source = sources.nextSetBit(0); source >= 0; source = sources.nextSetBit(source + 1)) {
      long[] edges = array(source);
      if (edges.length > dateSlot(count(edges))) {
        edges = Arrays.copyOf(edges, dateSlot(count(edges)));
        arrays.set(source, edges);
      }
      EdgeArrays.sort(edges);
    }
    return sources;
  }

  /** An image stores the number of a source's edges, and then each edge's date and target. */
  Column stored() {
    return arrays.stored(
        (out, loaded) -> {
          long[] edges = (long[]) loaded;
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
