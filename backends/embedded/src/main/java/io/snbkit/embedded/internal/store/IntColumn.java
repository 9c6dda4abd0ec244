package io.snbkit.embedded.internal.store;

/** One {@code int} for each vertex. */
public final class IntColumn {
  static final int PAGE_BITS = 12;
  static final int PAGE_SIZE = 1 << PAGE_BITS;
  static final int IN_PAGE = PAGE_SIZE - 1;

  private final Pages<int[]> pages = new Pages<>(() -> new int[PAGE_SIZE]);

  public int get(int vertex) {
    return pages.get(vertex >>> PAGE_BITS)[vertex & IN_PAGE];
  }

  public void set(int vertex, int value) {
    pages.forWriting(vertex >>> PAGE_BITS)[vertex & IN_PAGE] = value;
  }
}
