package io.snbkit.files.csv;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Picks rows from all over a table, in a time that does not grow with its size. The same files
 * always give the same rows.
 */
public final class RowSampler {
  private static final int MAX_PARTS = 8;
  private static final int WINDOW_BYTES = 16 << 10;
  private static final int SMALL_FILE_BYTES = 4 * WINDOW_BYTES;

  /** A compressed or reformatted file can only be read from its start, so it is read this far. */
  private static final int MAX_ROWS_READ = 100_000;

  private RowSampler() {}

  /** Returns about {@code count} rows of a table that may have several parts. */
  public static <T> List<T> sample(
      List<CsvTable> allParts, int count, Function<CsvRow, T> mapping) {
    List<CsvTable> parts = spread(allParts, MAX_PARTS);
    int each = Math.max(2, count / parts.size());
    Set<T> rows = new LinkedHashSet<>();
    for (CsvTable part : parts) {
      long size = part.path().toFile().length();
      boolean seekable = part.looksLikeDatagens() && !CompressedFiles.isCompressed(part.path());
      rows.addAll(
          seekable && size > SMALL_FILE_BYTES
              ? bySeeking(part, size, each, mapping)
              : byReading(
                  part, each, seekable ? MAX_ROWS_READ : MAX_ROWS_READ / parts.size(), mapping));
    }
    return List.copyOf(rows);
  }

  /** Returns the first row of a table that may have several parts. */
  public static <T> Optional<T> first(List<CsvTable> parts, Function<CsvRow, T> mapping) {
    List<T> rows = new ArrayList<>();
    for (int i = 0; i < parts.size() && rows.isEmpty(); i++) {
      parts.get(i).read(0, 1, null, row -> rows.add(mapping.apply(row)));
    }
    return rows.stream().findFirst();
  }

  /** Returns at most {@code count} elements at even distances, from the first to the last. */
  public static <T> List<T> spread(List<T> all, int count) {
    return all.size() <= count
        ? all
        : IntStream.range(0, count)
            .mapToObj(i -> all.get((int) ((all.size() - 1L) * i / (count - 1))))
            .toList();
  }

  private static <T> List<T> bySeeking(
      CsvTable part, long size, int count, Function<CsvRow, T> mapping) {
    List<T> rows = new ArrayList<>();
    LineChunk window = new LineChunk(WINDOW_BYTES);
    for (int i = 0; i < count; i++) {
      try (InputStream in = new FileInputStream(part.path().toFile())) {
        in.skipNBytes((size - WINDOW_BYTES) * i / (count - 1));
        window.fill(null, in);
      } catch (IOException e) {
        throw TextFiles.unreadable(part.path(), e);
      }
      List<T> found = new ArrayList<>();
      if (window.parse(part.datagenRows(), row -> found.add(mapping.apply(row)))
          && !found.isEmpty()) {
        rows.add(found.get((found.size() - 1) * i / (count - 1)));
      }
    }
    return rows;
  }

  /** Keeps every row at first, and drops every second kept row whenever there are too many. */
  private static <T> List<T> byReading(
      CsvTable part, int count, int most, Function<CsvRow, T> mapping) {
    List<T> kept = new ArrayList<>();
    int[] seen = {0};
    int[] stride = {1};
    part.read(
        0,
        most,
        null,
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
