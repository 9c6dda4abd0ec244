package io.snbkit.embedded.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** One text for each vertex, as UTF-8 bytes laid end to end. Rows are added in vertex order. */
public final class TextColumn implements Column {
  // Pages have few rows, so that even the longest texts fit one array. Stored images depend on
  // this.
  private static final int PAGE_BITS = 6;
  private static final int LAST_ROW = (1 << PAGE_BITS) - 1;

  private static final class Page {
    final int[] starts = new int[LAST_ROW + 2];
    volatile byte[] bytes = new byte[0];
  }

  /** This page replaces every full page without any text, as most pages of image files are. */
  private static final Page BLANK = new Page();

  private final Pages<Page> pages = new Pages<>(Page::new);

  public String get(int vertex) {
    Page page = pages.get(vertex >>> PAGE_BITS);
    int start = page.starts[vertex & LAST_ROW];
    return new String(page.bytes, start, page.starts[(vertex & LAST_ROW) + 1] - start, UTF_8);
  }

  /** Compares two texts by their bytes, which gives the order of code points and no locale's. */
  public int compare(int one, int other) {
    Page left = pages.get(one >>> PAGE_BITS);
    Page right = pages.get(other >>> PAGE_BITS);
    int i = one & LAST_ROW;
    int j = other & LAST_ROW;
    return Arrays.compareUnsigned(
        left.bytes,
        left.starts[i],
        left.starts[i + 1],
        right.bytes,
        right.starts[j],
        right.starts[j + 1]);
  }

  void add(int vertex, String text) {
    Page page = pages.forWriting(vertex >>> PAGE_BITS);
    int row = vertex & LAST_ROW;
    byte[] added = text.getBytes(UTF_8);
    int start = page.starts[row];
    int end = Math.addExact(start, added.length);
    byte[] bytes = page.bytes;
    if (row == LAST_ROW) {
      bytes = Arrays.copyOf(bytes, end);
    } else if (end > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(end, bytes.length * 2));
    }
    System.arraycopy(added, 0, bytes, start, added.length);
    page.starts[row + 1] = end;
    if (bytes != page.bytes) {
      page.bytes = bytes;
    }
    if (row == LAST_ROW && end == 0) {
      pages.replace(vertex >>> PAGE_BITS, BLANK);
    }
  }

  @Override
  public void save(ChunkWriter out, int rows) {
    for (int first = 0; first < rows; first += LAST_ROW + 1) {
      Page page = pages.get(first >>> PAGE_BITS);
      int count = Math.min(LAST_ROW + 1, rows - first);
      out.putInts(page.starts, 1, count + 1);
      out.putBytes(page.bytes, page.starts[count]);
    }
  }

  @Override
  public void restore(ChunkReader in, int rows) {
    for (int first = 0; first < rows; first += LAST_ROW + 1) {
      Page page = pages.forWriting(first >>> PAGE_BITS);
      int count = Math.min(LAST_ROW + 1, rows - first);
      in.getInts(page.starts, 1, count + 1);
      page.bytes = in.getBytes(page.starts[count]);
      if (count > LAST_ROW && page.starts[count] == 0) {
        pages.replace(first >>> PAGE_BITS, BLANK);
      }
    }
  }
}
