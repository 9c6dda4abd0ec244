package io.snbkit.dataset.internal;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;

/**
 * Adds a field to a last row that has no line break. The CSV parser reads ahead, and does not say
 * how a row ended, so the mark has to travel with the row.
 */
final class EndMarkingReader extends Reader {
  /** Half of a surrogate pair, which no decoded text has on its own. */
  static final String MARK = String.valueOf((char) 0xDC01);

  private final Reader text;
  private final CsvFile.Dialect dialect;
  private char last = '\n';
  private @Nullable Reader ending;

  EndMarkingReader(Reader text, CsvFile.Dialect dialect) {
    this.text = text;
    this.dialect = dialect;
  }

  @Override
  public int read(char[] buffer, int from, int most) throws IOException {
    if (ending == null) {
      int count = text.read(buffer, from, most);
      if (count > 0) {
        last = buffer[from + count - 1];
      }
      if (count >= 0) {
        return count;
      }
      // A closing quote shows as well as a line break that the value is whole.
      boolean closed = last == '\n' || last == '\r' || (last == '"' && dialect.quoted());
      ending = new StringReader(closed ? "" : dialect.separator() + MARK);
    }
    return ending.read(buffer, from, most);
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
