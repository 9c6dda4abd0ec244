package io.snbkit.files.csv;

import java.time.Instant;
import java.util.List;

/** The current row of a {@link CsvTable}. An index counts among the table's selected columns. */
public abstract class CsvRow {
  private final List<String> columns;

  CsvRow(List<String> columns) {
    this.columns = columns;
  }

  public abstract String text(int index);

  public long longValue(int index) {
    return TextValues.wholeNumber(columns.get(index), text(index));
  }

  public int intValue(int index) {
    return TextValues.smallNumber(columns.get(index), text(index));
  }

  /** Reads a time that is any whole number of milliseconds, or is written as a date. */
  public long millis(int index) {
    return Dates.isYearFirst(text(index)) ? date(index).toEpochMilli() : longValue(index);
  }

  public Instant date(int index) {
    return Dates.parse(columns.get(index), text(index));
  }

  public boolean isBlank(int index) {
    return text(index).isBlank();
  }

  /** Adds the whole number in Datagen's spelling. */
  public void copyLong(int index, RowBytes out) {
    out.number(longValue(index));
  }

  /** Adds the text, unless Datagen's files cannot hold it. */
  public void copyText(int index, RowBytes out) {
    out.text(columns.get(index), text(index));
  }

  public final <E extends Enum<E>> E choice(int index, Class<E> type) {
    return TextValues.choice(columns.get(index), text(index), type);
  }
}
