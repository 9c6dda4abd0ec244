package io.snbkit.files.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.TextFiles;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/**
 * Parses rows that are exactly as Datagen writes them, straight from their bytes. Nine fields in
 * ten are ids and dates, and making a string of each would double the time of a load. At any other
 * row it gives up, and leaves the file to {@link CsvRows}.
 */
final class DatagenRows extends CsvRow {
  private static final char REPLACEMENT_CHARACTER = 0xFFFD;
  // A number of this many digits cannot overflow.
  private static final int LONG_DIGITS = 18;

  private final int[] positions;
  private final int width;
  // This holds where each field starts, and where one more field would.
  private final int[] starts;
  private byte[] bytes = {};
  private boolean doubtful;
  private long count;

  DatagenRows(List<String> columns, int[] positions, int width) {
    super(columns);
    this.positions = positions;
    this.width = width;
    starts = new int[width + 1];
  }

  /**
   * Passes on each row of some whole lines, the last of which has its line break.
   *
   * @return false if it gave up, and so may have passed on something wrong
   */
  boolean forEach(byte[] lines, int from, int to, Consumer<CsvRow> action) {
    bytes = lines;
    int at = from;
    while (at < to) {
      if (TextFiles.isLineBreak(lines[at])) {
        at++;
      } else if (split(at)) {
        action.accept(this);
        count++;
        at = starts[width];
      } else {
        return false;
      }
    }
    return !doubtful;
  }

  /** Returns how many rows have been passed on and accepted. */
  long count() {
    return count;
  }

  private boolean split(int start) {
    byte[] line = bytes;
    // The row might be blank, and blank rows do not count.
    if (line[start] <= ' ' || line[start] == '|') {
      return false;
    }
    starts[0] = start;
    int at = start;
    for (int field = 1; field <= width; field++) {
      at = AsciiBytes.fieldEnd(line, at);
      byte next = line[at++];
      if ((next == '|') == (field == width)
          || NullMarkers.isMarker(line, starts[field - 1], at - 1)) {
        return false;
      }
      starts[field] = at;
    }
    return true;
  }

  @Override
  public String text(int index) {
    int from = starts[positions[index]];
    String text = new String(bytes, from, starts[positions[index] + 1] - 1 - from, UTF_8);
    doubtful |= text.indexOf(REPLACEMENT_CHARACTER) >= 0 || CsvRows.looksQuoted(text);
    return text;
  }

  @Override
  public long longValue(int index) {
    long value = digits(index);
    return value >= 0 ? value : super.longValue(index);
  }

  @Override
  public long millis(int index) {
    long value = digits(index);
    if (value >= 0) {
      return value;
    }
    // Most lines of a results log end in -1.
    int from = starts[positions[index]];
    return starts[positions[index] + 1] - from == 3 && bytes[from] == '-' && bytes[from + 1] == '1'
        ? -1
        : super.millis(index);
  }

  @Override
  public int intValue(int index) {
    long value = digits(index);
    return value < 0 || value > Integer.MAX_VALUE ? super.intValue(index) : (int) value;
  }

  @Override
  public boolean isBlank(int index) {
    int from = starts[positions[index]];
    boolean empty = starts[positions[index] + 1] - 1 == from;
    return empty || (bytes[from] <= ' ' && super.isBlank(index));
  }

  @Override
  public void copyLong(int index, RowBytes out) {
    int from = starts[positions[index]];
    if (digits(index) >= 0 && bytes[from] != '0') {
      out.add(bytes, from, starts[positions[index] + 1] - 1);
    } else {
      super.copyLong(index, out);
    }
  }

  @Override
  public void copyText(int index, RowBytes out) {
    int from = starts[positions[index]];
    int to = starts[positions[index] + 1] - 1;
    if (bytes[from] != '"' && AsciiBytes.isAscii(bytes, from, to)) {
      out.add(bytes, from, to);
    } else {
      super.copyText(index, out);
    }
  }

  private long digits(int index) {
    int from = starts[positions[index]];
    int to = starts[positions[index] + 1] - 1;
    return to - from > LONG_DIGITS ? -1 : AsciiBytes.digits(bytes, from, to);
  }

  @Override
  public Instant date(int index) {
    long usual =
        DatagenDates.millis(bytes, starts[positions[index]], starts[positions[index] + 1] - 1);
    return usual == DatagenDates.UNUSUAL ? super.date(index) : Instant.ofEpochMilli(usual);
  }
}
