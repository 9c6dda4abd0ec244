package io.snbkit.files.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;

/** A growing buffer of values that are spelled as Datagen spells them. */
public final class RowBytes {
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int LAST_YEAR = 9999;
  private static final byte[] UTC = "+0000".getBytes(UTF_8);

  private byte[] bytes = new byte[1024];
  private int size;

  /** Returns the buffer itself, of which the first {@link #size} bytes are in use. */
  public byte[] array() {
    return bytes;
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  private void makeRoom(int more) {
    if (bytes.length - size < more) {
      bytes = Arrays.copyOf(bytes, Math.multiplyExact(2, size + more));
    }
  }

  /** Adds an ASCII character, such as a separator. */
  public void add(char character) {
    makeRoom(1);
    bytes[size++] = (byte) character;
  }

  /** Adds bytes that are already in Datagen's spelling. */
  public void add(byte[] source, int from, int to) {
    makeRoom(to - from);
    System.arraycopy(source, from, bytes, size, to - from);
    size += to - from;
  }

  public void number(long value) {
    unchecked(Long.toString(value));
  }

  /** Refuses a text that would break its row, and calls it {@code name}. */
  public void text(String name, String text) {
    TextValues.requireWritable(name, text);
    unchecked(text);
  }

  private void unchecked(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    add(encoded, 0, encoded.length);
  }

  /** Adds a date's day in UTC, such as {@code 1989-12-03}. */
  public void day(String name, Instant date) {
    LocalDate day = LocalDate.ofEpochDay(Math.floorDiv(date.getEpochSecond(), SECONDS_PER_DAY));
    if (day.getYear() < 0 || day.getYear() > LAST_YEAR) {
      throw TextValues.wrong(
          name,
          TextValues.format(date),
          "as milliseconds that is in the year %s, which a date as text cannot hold; correct it"
              .formatted(day.getYear()));
    }
    digits(day.getYear(), 4);
    add('-');
    digits(day.getMonthValue(), 2);
    add('-');
    digits(day.getDayOfMonth(), 2);
  }

  /** Adds a date such as {@code 2010-02-14T15:32:10.447+0000}, at a tenth of a formatter's cost. */
  public void date(String name, Instant date) {
    day(name, date);
    int second = Math.floorMod(date.getEpochSecond(), SECONDS_PER_DAY);
    add('T');
    digits(second / 3600, 2);
    add(':');
    digits(second / 60 % 60, 2);
    add(':');
    digits(second % 60, 2);
    add('.');
    digits(date.getNano() / 1_000_000, 3);
    add(UTC, 0, UTC.length);
  }

  private void digits(int value, int count) {
    makeRoom(count);
    int rest = value;
    for (int at = size + count - 1; at >= size; at--) {
      int tens = rest / 10;
      bytes[at] = (byte) ('0' + rest - 10 * tens);
      rest = tens;
    }
    size += count;
  }
}
