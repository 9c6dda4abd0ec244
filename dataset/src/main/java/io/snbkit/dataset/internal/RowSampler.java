package io.snbkit.dataset.internal;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Picks rows from all over a table, in a time that does not grow with its size. The same files
 * always give the same rows.
 */
final class RowSampler {
  static final int MOST_PARTS = 8;
  private static final int WINDOW_BYTES = 16 << 10;
  private static final int SMALL_FILE_BYTES = 4 * WINDOW_BYTES;

  /** A compressed or reformatted file can only be read from its start, so it is read this far. */
  private static final int MOST_ROWS_READ = 100_000;

  private RowSampler() {}

  /** About {@code count} rows. Give it no more than {@link #MOST_PARTS} parts. */
  static <T> List<T> sample(
      List<CsvTable> parts, List<String> columns, int count, Function<CsvTable.Row, T> mapping) {

    int each = Math.max(2, count / parts.size());
    Set<T> rows = new LinkedHashSet<>();
    for (CsvTable part : parts) {
      if (part.looksLikeDatagens(columns) && !PackedFiles.isPacked(part.path())) {
        rows.addAll(bySeeking(part, columns, each, mapping));
      } else {
        rows.addAll(byReading(part, columns, each, MOST_ROWS_READ / parts.size(), mapping));
      }
    }
    return List.copyOf(rows);
  }

  /** At most {@code count} elements at even distances, from the first to the last. */
  static <T> List<T> spread(List<T> all, int count) {
    return all.size() <= count
        ? all
        : IntStream.range(0, count)
            .mapToObj(i -> all.get((int) ((all.size() - 1L) * i / (count - 1))))
            .toList();
  }

  private static <T> List<T> bySeeking(
      CsvTable part, List<String> columns, int count, Function<CsvTable.Row, T> mapping) {
    try (RandomAccessFile file = new RandomAccessFile(part.path().toFile(), "r")) {
      long size = file.length();
      if (size <= SMALL_FILE_BYTES) {
        return byReading(part, columns, count, MOST_ROWS_READ, mapping);
      }
      List<T> rows = new ArrayList<>();
      byte[] window = new byte[WINDOW_BYTES];
      for (int i = 0; i < count; i++) {
        file.seek((size - window.length) * i / (count - 1));
        file.readFully(window);
        List<T> found = wholeRows(window, part.datagenRows(columns), mapping);
        if (!found.isEmpty()) {
          rows.add(found.get((found.size() - 1) * i / (count - 1)));
        }
      }
      return rows;
    } catch (IOException e) {
      throw TextFiles.unreadable(part.path(), e);
    }
  }

  /** A window starts in the header or in the middle of a row, and may end in another. */
  private static <T> List<T> wholeRows(
      byte[] window, DatagenRows parser, Function<CsvTable.Row, T> mapping) {
    int from = 0;
    int to = window.length;
    while (from < to && !AsciiBytes.isLineBreak(window[from])) {
      from++;
    }
    while (to > from && !AsciiBytes.isLineBreak(window[to - 1])) {
      to--;
    }
    List<T> rows = new ArrayList<>();
    return parser.forEach(window, from, to, row -> rows.add(mapping.apply(row))) ? rows : List.of();
  }

  /** Keeps every row at first, and every second one of those whenever there are too many. */
  private static <T> List<T> byReading(
      CsvTable part, List<String> columns, int count, int most, Function<CsvTable.Row, T> mapping) {
    List<T> kept = new ArrayList<>();
    int[] seen = {0};
    int[] stride = {1};
    part.forFirst(
        most,
        columns,
        row -> {
          if (seen[0]++ % stride[0] == 0) {
            kept.add(mapping.apply(row));
          }
          if (kept.size() == 4 * count) {
            for (int i = 0; i < 2 * count; i++) {
              kept.set(i, kept.get(2 * i));
            }
            kept.subList(2 * count, kept.size()).clear();
            stride[0] *= 2;
          }
        });
    return spread(kept, count);
  }
}
