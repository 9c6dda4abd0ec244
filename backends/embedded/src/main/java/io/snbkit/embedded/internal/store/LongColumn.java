package io.snbkit.embedded.internal.store;

import static io.snbkit.embedded.internal.store.IntColumn.IN_PAGE;
import static io.snbkit.embedded.internal.store.IntColumn.PAGE_BITS;
import static io.snbkit.embedded.internal.store.IntColumn.PAGE_SIZE;

import java.time.Instant;

/** One {@code long} for each vertex: an id, or a date in epoch milliseconds. */
public final class LongColumn implements Column {
  private final Pages<long[]> pages = new Pages<>(() -> new long[PAGE_SIZE]);

  public long get(int vertex) {
    return pages.get(vertex >>> PAGE_BITS)[vertex & IN_PAGE];
  }

  public Instant date(int vertex) {
    return Instant.ofEpochMilli(get(vertex));
  }

  void set(int vertex, long value) {
    pages.forWriting(vertex >>> PAGE_BITS)[vertex & IN_PAGE] = value;
  }

  @Override
  public void save(ChunkWriter out, int rows) {
    for (int first = 0; first < rows; first += PAGE_SIZE) {
      out.putLongs(pages.get(first >>> PAGE_BITS), 0, Math.min(PAGE_SIZE, rows - first));
    }
  }

  @Override
  public void restore(ChunkReader in, int rows) {
    for (int first = 0; first < rows; first += PAGE_SIZE) {
      in.getLongs(pages.forWriting(first >>> PAGE_BITS), 0, Math.min(PAGE_SIZE, rows - first));
    }
  }
}
