package io.snbkit.files.csv;

import static java.util.Objects.requireNonNull;

import io.snbkit.files.TextFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes a file in Datagen's form: UTF-8, with pipes, no quotes, and a line feed after each row.
 */
public final class PipeFile implements AutoCloseable {
  private static final int FLUSH_BYTES = 64 << 10;

  private final Path path;
  private final String valueName;
  private final OutputStream out;
  private final RowBytes unwritten = new RowBytes();
  private long rows;

  /** Creates the file and its folders, or empties it. */
  public PipeFile(Path path) {
    this.path = path;
    valueName = "a value for " + path.getFileName();
    try {
      Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
      out = Files.newOutputStream(path);
    } catch (IOException e) {
      throw TextFiles.unwritable(path, e);
    }
  }

  /** Writes values as {@link TextValues#format} spells them. */
  public void row(List<?> values) {
    for (int i = 0; i < values.size(); i++) {
      if (i > 0) {
        unwritten.add('|');
      }
      value(values.get(i));
    }
    endRow();
  }

  /** Adds one value to the current row, without a separator. */
  public void value(Object value) {
    unwritten.text(valueName, TextValues.format(value));
  }

  /** Returns the buffer to which the caller adds a row, before it calls {@link #endRow}. */
  public RowBytes bytes() {
    return unwritten;
  }

  public void endRow() {
    unwritten.add('\n');
    rows++;
    if (unwritten.size() >= FLUSH_BYTES) {
      try {
        flush();
      } catch (IOException e) {
        throw TextFiles.unwritable(path, e);
      }
    }
  }

  /** Counts the rows so far, with the header if there is one. */
  public long rows() {
    return rows;
  }

  private void flush() throws IOException {
    out.write(unwritten.array(), 0, unwritten.size());
    unwritten.clear();
  }

  @Override
  public void close() {
    try (out) {
      flush();
    } catch (IOException e) {
      throw TextFiles.unwritable(path, e);
    }
  }
}
