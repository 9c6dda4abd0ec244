package io.snbkit.files.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.SnbException;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A buffer of some whole lines of a file, and of the unfinished line that follows them. */
final class LineChunk {
  static final int USUAL_BYTES = 128 << 10;

  private final byte[] bytes;
  private int start;
  private int end;
  private int filled;

  LineChunk(int size) {
    bytes = new byte[size];
  }

  /**
   * Reads on from the unfinished line of the previous chunk, which may be this chunk. Without a
   * previous chunk the first line is skipped, since it is the header or the end of a row.
   */
  void fill(@Nullable LineChunk previous, InputStream in) throws IOException {
    int begun = 0;
    if (previous != null) {
      begun = previous.filled - previous.end;
      System.arraycopy(previous.bytes, previous.end, bytes, 0, begun);
    }
    filled = begun + in.readNBytes(bytes, begun, bytes.length - begun);
    start = 0;
    while (previous == null && start < filled && !TextFiles.isLineBreak(bytes[start])) {
      start++;
    }
    end = filled;
    while (end > start && !TextFiles.isLineBreak(bytes[end - 1])) {
      end--;
    }
  }

  boolean isLast() {
    return filled < bytes.length;
  }

  boolean hasUnfinishedLine() {
    return end < filled;
  }

  /** Makes the last chunk's unfinished line its only line, and tells whether that holds a value. */
  boolean moveToUnfinishedLine() {
    start = end;
    bytes[filled] = '\n';
    end = filled + 1;
    return !text().replace('|', ' ').isBlank();
  }

  String text() {
    return new String(bytes, start, end - start, UTF_8);
  }

  /** Returns false at a row that is unusual, refused, or longer than the chunk. */
  boolean parse(DatagenRows rows, Consumer<CsvRow> action) {
    try {
      return (end > start || isLast()) && rows.forEach(bytes, start, end, action);
    } catch (SnbException e) {
      return false;
    }
  }
}
