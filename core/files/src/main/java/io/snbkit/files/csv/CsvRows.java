package io.snbkit.files.csv;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A cursor over the rows of one delimited file, with the line number that refusals need. */
public final class CsvRows implements AutoCloseable {
  /** Some programs quote text but no numbers. An IP address shows that, as it has no own quotes. */
  static final Pattern QUOTED_ADDRESS = Pattern.compile("\"[0-9]+(\\.[0-9]+){3}\"");

  /** psql writes this line below the rows that it exports. */
  private static final Pattern ROW_COUNT = Pattern.compile("\\([0-9]+ rows?\\)");

  private final Path path;
  private final CsvDialect dialect;
  private final Predicate<List<String>> hasSpaceAfterSeparators;
  private final Predicate<Path> sameKind;
  private final BufferedReader text;
  private final Iterator<CsvRecord> records;
  private final List<String> header;
  private List<String> fields = List.of();
  private long line;
  private boolean quotesAreClear;
  private boolean spaced;
  private boolean lacksLineBreak;
  private char lastCharacter = '\n';
  private String lastValueAbove = "";

  CsvRows(
      Path path,
      CsvDialect dialect,
      Predicate<List<String>> hasSpaceAfterSeparators,
      Predicate<Path> sameKind) {
    this.path = path;
    this.dialect = dialect;
    this.hasSpaceAfterSeparators = hasSpaceAfterSeparators;
    this.sameKind = sameKind;
    line = dialect.linesBefore();
    quotesAreClear = dialect.quoted();
    TextFiles.Quoting quoting = new TextFiles.Quoting(dialect.separator(), dialect.linesBefore());
    text = TextFiles.open(path, dialect.quoted() ? quoting : null);
    // The parser must not see a title, whose quotes need not be balanced.
    header =
        readLines(path, text, dialect.linesBefore()).stream()
            .filter(above -> !above.isBlank())
            .reduce((earlier, later) -> later)
            .map(dialect::split)
            .orElse(List.of());
    // The parser does not say how the last row ended, so its input is watched.
    records =
        dialect.records(
            new FilterReader(text) {
              @Override
              public int read(char[] buffer, int from, int most) throws IOException {
                int count = in.read(buffer, from, most);
                lastCharacter = count > 0 ? buffer[from + count - 1] : lastCharacter;
                return count;
              }
            });
  }

  static List<String> readLines(Path path, BufferedReader text, int count) {
    try {
      return text.lines().limit(count).toList();
    } catch (UncheckedIOException e) {
      throw TextFiles.unreadable(path, requireNonNull(e.getCause()));
    }
  }

  /** Moves to the next row that holds anything. */
  public boolean next() {
    lastValueAbove = fields.isEmpty() ? "" : fields.get(fields.size() - 1);
    boolean found = advance();
    spaced = hasSpaceAfterSeparators.test(fields);
    for (int i = 0; found && !quotesAreClear && i < fields.size(); i++) {
      if (looksQuoted(fields.get(i))) {
        requireQuoteThatIsText(fields.get(i));
        quotesAreClear = true;
      }
    }
    return found;
  }

  /** Tells whether the row repeats the header, as it does where parts have been joined. */
  public boolean repeatsHeader() {
    int width = header.size();
    return fields.size() == width
        && fields.get(width - 1).equals(header.get(width - 1))
        && String.join("|", fields).replace("\uFEFF", "").equals(String.join("|", header));
  }

  /** Tells whether the field could be another text, quoted by a program that quotes sparingly. */
  static boolean looksQuoted(String field) {
    if (!field.startsWith("\"") || !field.endsWith("\"") || field.length() < 2) {
      return false;
    }
    String inside = field.substring(1, field.length() - 1);
    return inside.contains("\"") && !inside.replace("\"\"", "").contains("\"");
  }

  /** Such a program quotes every value that has a quote, so one unquoted quote rules it out. */
  private void requireQuoteThatIsText(String doubtful) {
    try (CsvRows whole = new CsvRows(path, dialect, hasSpaceAfterSeparators, sameKind)) {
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
        line = dialect.linesBefore() + row.getStartingLineNumber();
        // A closing quote shows as well as a line break that the last value is whole.
        lacksLineBreak =
            !records.hasNext()
                && !TextFiles.isLineBreak(lastCharacter)
                && !(lastCharacter == '"' && dialect.quoted());
        if (hasTextFrom(0) && !(fields.size() == 1 && ROW_COUNT.matcher(fields.get(0)).matches())) {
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

  public String field(int index) {
    String field = fields.get(index);
    return spaced && index > 0 && field.startsWith(" ") ? field.substring(1) : field;
  }

  public int width() {
    return fields.size();
  }

  /** Empty fields at the end of a row are a spreadsheet's padding. */
  boolean hasWidth(int width) {
    return fields.size() >= width && !hasTextFrom(width);
  }

  List<String> fields() {
    return fields;
  }

  /** Refuses a row of another width. */
  public void requireWidth(List<String> columns) {
    if (!hasWidth(columns.size())) {
      throw new InvalidArgumentException(
          "found %s fields where %s belong (%s); the row is cut short, or a value holds the separator"
              .formatted(fields.size(), columns.size(), String.join("|", columns)));
    }
  }

  /**
   * Refuses a row of another width, a last row that may be cut, and quotes that came unseen. The
   * row's fields then lack any {@link NullMarkers}.
   */
  public void requireWhole(List<String> columns) {
    requireWidth(columns);
    int last = columns.size() - 1;
    if (lacksLineBreak
        && fields.size() == columns.size()
        && !LastValue.isWhole(
            columns, fields, lastValueAbove, () -> LastValue.isSavedLike(path, sameKind))) {
      throw TextValues.mayBeCut(columns.get(last), fields.get(last));
    }
    fields = NullMarkers.cleared(columns, fields);
    int address = columns.indexOf("locationIp");
    if (address >= 0
        && field(address).startsWith("\"")
        && QUOTED_ADDRESS.matcher(field(address)).matches()) {
      throw TextValues.wrong(
          columns.get(address),
          field(address),
          "the text in this file seems to be quoted, which its first rows do not show; quote every"
              + " field or none");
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
  public InvalidArgumentException locate(SnbException refusal) {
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
