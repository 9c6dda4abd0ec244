package io.snbkit.files.csv;

import io.snbkit.files.OtherFormats;
import io.snbkit.files.TextFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The one reader of delimited files, as Datagen and the LDBC driver write them and as spreadsheets
 * save them. It finds the separator and the quoting, and skips titles, empty rows and padding, so
 * that its callers see only values.
 */
public final class CsvFiles {
  // The rows of an update stream start with three numbers, and have at least six fields.
  private static final int LEADING_NUMBERS = 3;
  private static final int NARROWEST_ROW = 6;
  private static final Pattern TIME_FIRST =
      Pattern.compile("\\W*([0-9]{6,}+(?! \\p{L})|[0-9.,]+E\\+[0-9])");
  private static final Pattern QUOTED_ROW =
      Pattern.compile("\\|" + CsvRows.QUOTED_ADDRESS + "\\|\"");

  /** Tells two JSON texts on a line apart. */
  public interface PairSplitter {
    int endOfFirstValue(String line);

    /** Says what is wrong with a line that holds no pair. */
    String complaint(String line);
  }

  /** Reads the JSON on a line. A refusal gains the file and the line. */
  public interface PairFormat<T> extends PairSplitter {
    T parse(long lineNumber, String first, String second);
  }

  private CsvFiles() {}

  /**
   * Opens a table that was sorted together with its header, which is the first line that names
   * {@code column}. Every line is passed on as a row, and so is that one.
   */
  public static Optional<CsvTable> withHeaderAmongRows(Path file, String column) {
    Pattern name = Pattern.compile(column, Pattern.CASE_INSENSITIVE | Pattern.LITERAL);
    try (BufferedReader text = TextFiles.open(file)) {
      return text.lines().filter(name.asPredicate()).findFirst().stream()
          .flatMap(
              line ->
                  CsvDialect.candidates(line, 0).stream()
                      .map(dialect -> withHeaderLine(file, dialect, line)))
          .filter(table -> table.has(column))
          .findFirst();
    } catch (UncheckedIOException e) {
      throw TextFiles.unreadable(file, Objects.requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  private static CsvTable withHeaderLine(Path file, CsvDialect dialect, String line) {
    List<String> written = dialect.split(line);
    List<String> names = written.stream().map(String::strip).toList();
    return new CsvTable(file, dialect, written, names, List.of(), other -> false);
  }

  /** Returns the first line that holds anything. */
  public static String firstLine(Path file) {
    return openingLines(file).stream().filter(line -> !line.isBlank()).findFirst().orElse("");
  }

  /** Opens an update stream, which has no header. {@code sameKind} is as for a table. */
  public static CsvRows withoutHeader(Path file, Predicate<Path> sameKind) {
    // A space before both the second and the third number is a space after every separator.
    return new CsvRows(
        file,
        dialectOfFirstRow(openingLines(file)),
        row ->
            row.size() >= LEADING_NUMBERS
                && row.get(1).startsWith(" ")
                && row.get(2).startsWith(" "),
        sameKind);
  }

  /**
   * Streams a file with two JSON texts on each line to {@code action}, until that returns false.
   */
  public static <T> void readJsonPairs(Path file, PairFormat<T> format, Predicate<T> action) {
    OtherFormats.refuse(file);
    new JsonPairs<>(file, format).read(action);
  }

  /** Splits a text into its two JSON texts, also as a spreadsheet has saved them. */
  public static List<String> splitJsonPair(String text, PairSplitter format) {
    return JsonPairs.pair(JsonPairs.withoutPadding(text), format);
  }

  static List<String> openingLines(Path file) {
    OtherFormats.refuse(file);
    try (BufferedReader text = TextFiles.open(file)) {
      return CsvRows.readLines(file, text, CsvDialect.OPENING_LINES);
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** Skips a title or a header, but nothing that could be an update, however damaged. */
  private static CsvDialect dialectOfFirstRow(List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      List<CsvDialect> candidates = CsvDialect.candidates(line, i);
      // A text may hold any of the separators, but the row's own separator comes first.
      Optional<CsvDialect> found =
          candidates.stream()
              .filter(dialect -> isRow(dialect.split(line)))
              .min(Comparator.comparingInt(dialect -> line.indexOf(dialect.separator())));
      if (found.isPresent()) {
        boolean quoted = found.get().quoted() || lines.stream().anyMatch(QUOTED_ROW.asPredicate());
        return new CsvDialect(found.get().separator(), quoted, i);
      }
      if (TIME_FIRST.matcher(line).lookingAt()) {
        return candidates.get(0);
      }
    }
    return new CsvDialect('|', false, 0);
  }

  private static boolean isRow(List<String> fields) {
    // A spreadsheet pads a title to the width of the rows, and pandas numbers the columns.
    return fields.size() >= NARROWEST_ROW
        && fields.stream().filter(field -> !field.isBlank()).count() > LEADING_NUMBERS
        && !HeaderSearch.isNumbering(fields)
        && fields.subList(0, LEADING_NUMBERS).stream()
            .anyMatch(field -> field.matches(" *[0-9]+(\\.0)? *"));
  }
}
