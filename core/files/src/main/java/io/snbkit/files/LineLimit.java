package io.snbkit.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Passes a file's bytes on, and fails at a line that is too long or a quote that is never closed. A
 * parser would fill a small heap before it got to the limit, so the first long line sets off a pass
 * over the whole file that keeps nothing.
 */
final class LineLimit extends InputStream {

  private static final int HARMLESS_BYTES = 2 << 20;
  private static final int CHUNK_BYTES = 64 << 10;

  /** This exception is checked, since parsers pass only an {@link IOException} on as it is. */
  static final class BadLineException extends IOException {
    private static final long serialVersionUID = 1L;
    final long line;

    BadLineException(long line, String problem) {
      super(problem);
      this.line = line;
    }
  }

  private final Path file;
  private final TextFiles.@Nullable Quoting quoting;
  private final InputStream in;
  private boolean lookedAhead;
  private long line = 1;
  private long firstLine = 1;
  private int length;
  private byte previous;
  private boolean inQuotes;
  private boolean quoteOpens = true;

  LineLimit(Path file, TextFiles.@Nullable Quoting quoting) throws IOException {
    this.file = file;
    this.quoting = quoting;
    in = CompressedFiles.open(file);
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] bytes, int from, int most) throws IOException {
    int count = in.read(bytes, from, Math.min(most, CHUNK_BYTES));
    for (int at = from; at < from + count; ) {
      // Without quotes, all but the last byte before a line break only need counting.
      int end = quoting != null ? at : lineEnd(bytes, at, from + count);
      int counted = Math.max(0, end - at - 1);
      length += counted;
      measure(bytes[at + counted]);
      at += counted + 1;
    }
    if (count < 0 && inQuotes) {
      throw unclosedQuote();
    }
    if (length > HARMLESS_BYTES && !lookedAhead) {
      lookedAhead = true;
      try (LineLimit whole = new LineLimit(file, quoting)) {
        whole.lookedAhead = true;
        whole.transferTo(OutputStream.nullOutputStream());
      }
    }
    return count;
  }

  private static int lineEnd(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && !TextFiles.isLineBreak(bytes[at])) {
      at++;
    }
    return at;
  }

  private void measure(byte next) throws BadLineException {
    boolean lineBreak = TextFiles.isLineBreak(next);
    if (lineBreak && !(next == '\n' && previous == '\r')) {
      line++;
    }
    previous = next;
    if (lineBreak && !inQuotes) {
      firstLine = line;
      length = 0;
    } else if (++length > TextFiles.MAX_LINE_BYTES) {
      throw inQuotes && line > firstLine
          ? unclosedQuote()
          : new BadLineException(
              firstLine,
              "the line is longer than the limit of %s MiB; check that this is the right file, and that it has its line breaks"
                  .formatted(TextFiles.MAX_LINE_BYTES >> 20));
    }
    if (quoting != null && line > quoting.linesBefore()) {
      followQuotes(next, lineBreak || next == quoting.separator());
    }
  }

  /** A quote opens at the start of a field, and again as the second of a doubled pair. */
  private void followQuotes(byte next, boolean endsField) {
    if (next == '"') {
      boolean closes = inQuotes;
      inQuotes = !closes && quoteOpens;
      quoteOpens = closes;
    } else {
      quoteOpens = endsField;
    }
  }

  private BadLineException unclosedQuote() {
    return new BadLineException(
        firstLine,
        "a quote opens in this row and is not closed within %s; close it, and double the quotes inside a value"
            .formatted(
                length > TextFiles.MAX_LINE_BYTES
                    ? "the limit of " + (TextFiles.MAX_LINE_BYTES >> 20) + " MiB"
                    : "the file"));
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
