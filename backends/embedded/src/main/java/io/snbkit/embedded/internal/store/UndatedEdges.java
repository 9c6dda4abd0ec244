package io.snbkit.embedded.internal.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * Edges that need no date, and so take half the memory of {@link Edges}. A source has one array, in
 * the order of the commits. Slot 0 holds the number of edges, and each further slot a commit stamp
 * above a target. The count is raised after the edge is written, so a reader needs no lock.
 */
public final class UndatedEdges {
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);

  private final RefColumn<long[]> arrays = new RefColumn<>(new long[] {0});
  private int sources;

  /** Walks the edges as of {@code stamp}, latest commit first. */
  public Cursor of(int source, int stamp) {
    long[] edges = arrays.get(source);
    int count = (int) (long) SLOT.getAcquire(edges, 0);
    while (count > 0 && (edges[count] >>> Integer.SIZE) > stamp) {
      count--;
    }
    return new Cursor(edges, count);
  }

  void add(int source, int target, int stamp) {
    long[] edges = arrays.get(source);
    int count = (int) edges[0] + 1;
    if (count == edges.length) {
      edges = Arrays.copyOf(edges, count + 1 + count / 2);
      arrays.set(source, edges);
      sources = Math.max(sources, source + 1);
    }
    edges[count] = ((long) stamp << Integer.SIZE) | target;
    SLOT.setRelease(edges, 0, (long) count);
  }

  /** Ends the bulk load, by giving back the room that the arrays have kept for growth. */
  void trim() {
    for (int source = 0; source < sources; source++) {
      long[] edges = arrays.get(source);
      if (edges.length > edges[0] + 1) {
        arrays.set(source, Arrays.copyOf(edges, (int) edges[0] + 1));
      }
    }
  }

  /** Walks from later edges to earlier ones. */
  public static final class Cursor {
    private final long[] edges;
    private int remaining;

    private Cursor(long[] edges, int count) {
      this.edges = edges;
      remaining = count;
    }

    /** Counts the edges that are still to come. */
    public int remaining() {
      return remaining;
    }

    public boolean next() {
      return remaining-- > 0;
    }

    public int target() {
      return (int) edges[remaining + 1];
    }
  }
}
