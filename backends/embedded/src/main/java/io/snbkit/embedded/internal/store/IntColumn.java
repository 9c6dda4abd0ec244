package io.snbkit.embedded.internal.store;

/** One {@code int} for each vertex. */
public final class IntColumn implements Column {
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

  @Override
  public void save(ChunkWriter out, int rows) {
    for (int first = 0; first < rows; first += PAGE_SIZE) {
      out.putInts(pages.get(first >>> PAGE_BITS), 0, Math.min(PAGE_SIZE, rows - first));
    }
  }

  @Override
  public void restore(ChunkReader in, int rows) {
    for (int first = 0; first < rows; first += PAGE_SIZE) {
      in.getInts(pages.forWriting(first >>> PAGE_BITS), 0, Math.min(PAGE_SIZE, rows - first));
    }
  }
}
