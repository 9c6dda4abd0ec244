package io.snbkit.dataset.internal;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Failures;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/** The rows of one delimited file, with the line number that error messages need. */
public final class CsvFile implements AutoCloseable {
  /**
   * How a file is written.
   *
   * @param linesBefore how many lines come before the first row of data
   */
  record Dialect(char separator, boolean quoted, int linesBefore) {
    static final Dialect PLAIN = new Dialect('|', false, 0);

    // The second half of a surrogate pair, with which no field can start.
    private static final char NO_QUOTE = 0xDC00;

    /** Datagen never quotes, so in its files a quote is text, unless the first field has one. */
    static List<Dialect> candidates(String line, int linesBefore) {
      return SEPARATORS
          .chars()
          .mapToObj(c -> new Dialect((char) c, c != '|' || line.startsWith("\""), linesBefore))
          .toList();
    }

    List<String> split(String line) {
      try {
        return line.isEmpty() ? List.of() : reader().ofSingleCsvRecord(handler(), line).getFields();
      } catch (CsvParseException e) {
        return List.of(line);
      }
    }

    private CsvReader.CsvReaderBuilder reader() {
      return CsvReader.builder()
          .fieldSeparator(separator)
          .quoteCharacter(quoted ? '"' : NO_QUOTE)
          .skipEmptyLines(false)
          .maxBufferSize(2 * LineLimit.BYTES)
          .allowExtraFields(true)
          .allowMissingFields(true);
    }

    private static CsvRecordHandler handler() {
      return CsvRecordHandler.of(
          limits -> limits.maxFieldSize(LineLimit.BYTES).maxRecordSize(LineLimit.BYTES));
    }
  }

  /** How far down a header or a first row is looked for. */
  public static final int OPENING_LINES = 50;

  public static final String SEPARATORS = "|,;\t";

  private final Path path;
  private final Dialect dialect;
  private final BufferedReader text;
  private final Iterator<CsvRecord> records;
  private List<String> fields = List.of();
  private long line;
  private boolean quotesAreClear;
  private boolean lacksLineBreak;
  private String lastValueAbove = "";

  CsvFile(Path path, Dialect dialect) {
    this.path = path;
    this.dialect = dialect;
    text = TextFiles.open(path, dialect);
    line = dialect.linesBefore();
    quotesAreClear = dialect.quoted();
    // The parser must not see a title, whose quotes need not be balanced.
    readLines(path, text, dialect.linesBefore());
    records =
        dialect.reader().build(Dialect.handler(), new EndMarkingReader(text, dialect)).iterator();
  }

  /** The fields of one line with CSV quoting, or the whole line if it cannot be split. */
  public static List<String> unquote(String line, char separator) {
    return new Dialect(separator, true, 0).split(line);
  }

  static List<String> openingLines(Path path) {
    try (BufferedReader text = TextFiles.open(path)) {
      return readLines(path, text, OPENING_LINES);
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
  }

  private static List<String> readLines(Path path, BufferedReader text, int count) {
    try {
      return text.lines().limit(count).toList();
    } catch (UncheckedIOException e) {
      throw TextFiles.unreadable(path, requireNonNull(e.getCause()));
    }
  }

  /** Moves to the next row that holds anything. */
  boolean next() {
    lastValueAbove = fields.isEmpty() ? "" : fields.get(fields.size() - 1);
    boolean found = advance();
    for (int i = 0; found && !quotesAreClear && i < fields.size(); i++) {
      if (looksQuoted(fields.get(i))) {
        requireQuoteThatIsText(fields.get(i));
        quotesAreClear = true;
      }
    }
    return found;
  }

  /** Whether a program that quotes only where it must could have written this for another text. */
  static boolean looksQuoted(String field) {
    if (!field.startsWith("\"") || !field.endsWith("\"") || field.length() < 2) {
      return false;
    }
    String inside = field.substring(1, field.length() - 1);
    return inside.contains("\"") && !inside.replace("\"\"", "").contains("\"");
  }

  /** Such a program quotes every value that has a quote, so one exception rules it out. */
  private void requireQuoteThatIsText(String doubtful) {
    try (CsvFile whole = new CsvFile(path, dialect)) {
      while (whole.advance()) {
        if (whole.fields.stream().anyMatch(field -> field.contains("\"") && !looksQuoted(field))) {
          return;
        }
      }
    }
    throw TextFiles.atLine(
        path,
        line,
        "the quotes of %s may be a spreadsheet's or the text's own; save the file with commas, or with every field quoted"
            .formatted(Display.cut(doubtful)),
        null);
  }

  private boolean advance() {
    try {
      while (records.hasNext()) {
        CsvRecord row = records.next();
        fields = row.getFields();
        lacksLineBreak = fields.get(fields.size() - 1).equals(EndMarkingReader.MARK);
        if (lacksLineBreak) {
          fields = fields.subList(0, fields.size() - 1);
        }
        line = dialect.linesBefore() + row.getStartingLineNumber();
        if (hasTextFrom(0)) {
          return true;
        }
      }
      return false;
    } catch (UncheckedIOException e) {
      throw TextFiles.unreadable(path, requireNonNull(e.getCause()));
    } catch (CsvParseException e) {
      if (e.getCause() instanceof OutOfMemoryError full) {
        throw full;
      }
      // The row before may have line breaks in its values.
      throw TextFiles.atLine(
          path,
          line + (String.join("|", fields) + "|").lines().count(),
          "cannot split the row (%s); check its quotes".formatted(Failures.reason(e)),
          e);
    }
  }

  String field(int index) {
    return fields.get(index);
  }

  int width() {
    return fields.size();
  }

  /** Refuses a row of another width. Empty fields at its end are a spreadsheet's padding. */
  void requireWidth(List<String> columns) {
    if (fields.size() < columns.size() || hasTextFrom(columns.size())) {
      throw new InvalidArgumentException(
          "found %s fields where %s belong (%s); the row is cut short, or a value holds the separator"
              .formatted(fields.size(), columns.size(), String.join("|", columns)));
    }
  }

  /** Refuses a last row that may be cut inside its last value. It must have the right width. */
  void requireWholeLastValue(List<String> columns) {
    int last = columns.size() - 1;
    if (lacksLineBreak
        && fields.size() == columns.size()
        && !LastValue.isWhole(path, columns, fields, lastValueAbove)) {
      throw LastValue.mayBeCut(columns.get(last), fields.get(last));
    }
  }

  private boolean hasTextFrom(int index) {
    for (int i = index; i < fields.size(); i++) {
      if (!fields.get(i).isBlank()) {
        return true;
      }
    }
    return false;
  }

  /** Puts the file and the current line in front of a refusal. */
  InvalidArgumentException locate(SnbException refusal) {
    return TextFiles.atLine(path, line, refusal.getMessage(), refusal);
  }

  @Override
  public void close() {
    try {
      text.close();
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
  }
}
