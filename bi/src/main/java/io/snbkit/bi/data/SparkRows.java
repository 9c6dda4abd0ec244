package io.snbkit.bi.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.concurrent.Futures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over rows as Spark's CSV writer spells them. Spark escapes a quote with a backslash,
 * which the general CSV reader does not understand. The cursor works on bytes, so that a check of a
 * file makes no strings.
 */
final class SparkRows implements AutoCloseable {
  private static final int FIRST_BYTES = 16 << 10;
  private static final int MAX_FIELDS = 16;
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");
  private static final String BAD_QUOTES =
      "cannot split the row; inside quotes, put a backslash before each quote and each backslash";

  private final InputStream in;
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  // A bare value needs a closer look at these bytes, and at no others.
  private final boolean[] special = new boolean[256];
  private final int[] starts = new int[MAX_FIELDS];
  private final int[] ends = new int[MAX_FIELDS];
  private byte[] bytes = new byte[FIRST_BYTES];
  private CharBuffer decoded = CharBuffer.allocate(0);
  private byte separator = '|';
  private int position;
  private int filled;
  private long passed;
  private int width;
  private int escapedFields;
  private long line;
  private long nextLine = 1;
  private boolean strict = true;
  private boolean hasEscapedQuote;
  private boolean lineFeedAdded;
  private @Nullable String fault;

  SparkRows(Path file) throws IOException {
    in = CompressedFiles.open(file);
  }

  /** Moves to the next row. Returns false at the end, and at a row that has a {@link #fault}. */
  boolean next() throws IOException {
    if (line == 0) {
      begin();
    }
    while (fault == null) {
      line = nextLine;
      if (split()) {
        if (width > 1 || ends[0] > starts[0]) {
          return true;
        }
        strict = false;
      } else if (fault == null && !fill()) {
        if (position == filled || fault != null) {
          return false;
        }
        if (lineFeedAdded) {
          return fail("the file ends within this row, so it may be cut short; copy it again");
        }
        // The line feed behind the bytes becomes the last row's own.
        bytes[++filled] = '\n';
        lineFeedAdded = true;
        strict = false;
      }
    }
    return false;
  }

  /** Tells whether the row's last value ends the file, with no quote or line break behind it. */
  boolean endsOpenly() {
    return lineFeedAdded && ends[width - 1] == filled - 1;
  }

  /** The first value is a name, an id or a date, so the first separator is the file's own. */
  private void begin() throws IOException {
    fill();
    int mark = BYTE_ORDER_MARK.length;
    position = Arrays.equals(bytes, 0, mark, BYTE_ORDER_MARK, 0, mark) ? mark : 0;
    for (int at = 0; at < filled; at++) {
      if ("|,;\t".indexOf(bytes[at]) >= 0) {
        separator = bytes[at];
        break;
      }
    }
    strict = position == 0 && separator == '|';
    Arrays.fill(special, 0x80, special.length, true);
    for (int stop : new int[] {separator, '"', '\r', '\n'}) {
      special[stop] = true;
    }
  }

  /** Reads on, and puts a line feed behind the bytes, at which every loop over them stops. */
  private boolean fill() throws IOException {
    Futures.requireNotInterrupted();
    int kept = filled - position;
    if (kept > TextFiles.MAX_LINE_BYTES) {
      return fail(BAD_QUOTES);
    }
    byte[] target = kept > bytes.length / 2 ? new byte[2 * bytes.length] : bytes;
    System.arraycopy(bytes, position, target, 0, kept);
    bytes = target;
    passed += position;
    position = 0;
    filled = kept + in.readNBytes(bytes, kept, bytes.length - kept - 1);
    bytes[filled] = '\n';
    return filled > kept;
  }

  /** Returns false if the row has a fault, or does not end among the bytes that were read. */
  private boolean split() {
    byte[] text = bytes;
    boolean[] stops = special;
    int at = position;
    int lines = 1;
    boolean ascii = true;
    boolean escapedQuote = false;
    escapedFields = 0;
    for (width = 0; width < MAX_FIELDS; at++) {
      boolean quoted = text[at] == '"';
      starts[width] = quoted ? ++at : at;
      for (; ; at++) {
        while (!stops[text[at] & 0xFF] && !(quoted && text[at] == '\\')) {
          at++;
        }
        byte stop = text[at];
        if (at == filled || (stop == '\\' && at + 1 == filled)) {
          return false;
        } else if (stop < 0) {
          ascii = false;
        } else if (quoted == (stop == '"')) {
          break;
        } else if (stop == '\\') {
          if (text[++at] != '"' && text[at] != '\\') {
            return fail(BAD_QUOTES);
          }
          escapedQuote |= text[at] == '"';
          escapedFields |= 1 << width;
        } else if (stop == '\n') {
          lines++;
        } else if (stop == '"') {
          strict = false;
        }
      }
      ends[width++] = quoted ? at++ : at;
      if (text[at] != separator) {
        if (!endRow(at, ascii)) {
          return false;
        }
        nextLine += lines;
        hasEscapedQuote |= escapedQuote;
        return true;
      }
    }
    return fail("the row has more fields than any table");
  }

  private boolean endRow(int end, boolean ascii) {
    int at = bytes[end] == '\r' ? end + 1 : end;
    if (at == filled) {
      return false;
    }
    if (bytes[at] != '\n') {
      return fail(BAD_QUOTES);
    }
    if (!ascii && !isUtf8(position, end)) {
      return fail("this is not UTF-8 text; save the file as UTF-8");
    }
    strict &= at == end;
    position = at + 1;
    return true;
  }

  private boolean isUtf8(int from, int to) {
    decoded = decoded.capacity() < to - from ? CharBuffer.allocate(bytes.length) : decoded.clear();
    return !decoder
        .reset()
        .decode(ByteBuffer.wrap(bytes, from, to - from), decoded, true)
        .isError();
  }

  private boolean fail(String problem) {
    fault = problem;
    return false;
  }

  /** Returns why the last row could not be split, or null. */
  @Nullable String fault() {
    return fault;
  }

  /** Tells whether all so far has had pipes, bare line feeds, and no quote in a bare value. */
  boolean isStrict() {
    return strict;
  }

  /** Tells whether a whole row has had an escaped quote, which no other reader would understand. */
  boolean hasEscapedQuote() {
    return hasEscapedQuote;
  }

  /** Returns how many bytes, once decompressed, the rows so far have taken. */
  long offset() {
    return passed + position;
  }

  long line() {
    return line;
  }

  int width() {
    return width;
  }

  /** Returns the bytes that hold the row until the next call of {@link #next}. */
  byte[] bytes() {
    return bytes;
  }

  int start(int field) {
    return starts[field];
  }

  int end(int field) {
    return ends[field];
  }

  String text(int field) {
    String text = new String(bytes, starts[field], ends[field] - starts[field], UTF_8);
    return (escapedFields & (1 << field)) == 0 ? text : ESCAPE.matcher(text).replaceAll("$1");
  }

  List<String> texts() {
    return IntStream.range(0, width).mapToObj(this::text).toList();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
