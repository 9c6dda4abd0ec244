package io.snbkit.files.csv;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds a table's header among the opening lines of its file. It skips a title, but never a row of
 * data.
 *
 * @param naming gives the columns of a header the names by which they are asked for
 * @param sameKind accepts the other files of the folder that were written in the same step, which
 *     show whether a missing last line break is a cut
 */
public record HeaderSearch(
    List<String> columns, UnaryOperator<List<String>> naming, Predicate<Path> sameKind) {
  private static final Pattern NUMBER = Pattern.compile(" *-?[0-9]+(\\.0)? *");
  private static final int VALUES_OF_A_ROW = 3;

  /**
   * Returns what all spellings of a name share: its letters and digits, in lower case. A separator
   * stays too, so that a line which is split at the wrong one has no known name.
   */
  public static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}0-9|,;\t]", "");
  }

  /** Opens a table. Its header is the first line above the rows that has the most columns. */
  public CsvTable open(Path file) {
    return open(file, Optional.empty(), List::of);
  }

  /**
   * Opens a table. If it has no header of its own, it takes the one in {@code headerFile}.
   *
   * @param usual gives the table's header in each layout, for the advice when the header is missing
   */
  public CsvTable open(Path file, Optional<Path> headerFile, Supplier<List<List<String>>> usual) {
    List<String> lines = CsvFiles.openingLines(file);
    int firstRow = firstRow(lines);
    Optional<CsvTable> best = best(file, lines.subList(0, firstRow));
    if (best.isPresent() && (firstRow == lines.size() || best.get().mayBeHeader())) {
      return best.get();
    }
    if (headerFile.isPresent()) {
      return open(headerFile.get()).withRowsOf(file);
    }
    if (firstRow == lines.size()) {
      throw new InvalidArgumentException(
          "%s is empty; it needs at least the header %s"
              .formatted(file, String.join("|", columns)));
    }
    String header = headerFor(lines.get(firstRow), usual.get());
    String problem =
        best(file, lines)
            .filter(table -> table.columnsFound() == columns.size())
            .map(
                table ->
                    "the header is missing above this row and stands on line %s, as after sorting or joining files; move it to the top"
                        .formatted(table.headerLine()))
            .orElse(
                "the header is missing, since %s is a row of data; add a first line that names every column, such as %s"
                    .formatted(Display.value(lines.get(firstRow)), header));
    throw TextFiles.atLine(file, firstRow + 1, problem, null);
  }

  /**
   * Opens a {@linkplain CsvTable#quoted quoted} table that need not have a header. Without one it
   * has just the columns, in order.
   */
  public CsvTable openWithOptionalHeader(Path file) {
    List<String> lines = CsvFiles.openingLines(file);
    int firstRow = firstRow(lines);
    Optional<CsvTable> best = best(file, lines.subList(0, firstRow));
    if (firstRow == lines.size()) {
      CsvDialect pipes = new CsvDialect('|', false, 0);
      return best.orElseGet(() -> new CsvTable(file, pipes, columns, columns, columns, sameKind))
          .quoted();
    }
    if (best.isPresent() && best.get().mayBeHeader()) {
      return best.get().quoted();
    }
    CsvDialect ofRows = dialectOf(lines.get(firstRow));
    // A damaged first row must be refused, and not skipped as a title.
    int titles = (int) lines.stream().takeWhile(line -> isTitle(ofRows.split(line))).count();
    CsvDialect dialect = new CsvDialect(ofRows.separator(), true, Math.min(titles, firstRow));
    boolean spaced =
        dialect.split(lines.get(firstRow)).stream().skip(1).allMatch(text -> text.startsWith(" "));
    List<String> written = columns.stream().map(name -> spaced ? " " + name : name).toList();
    CsvTable table = new CsvTable(file, dialect, written, columns, columns, sameKind);
    table.requireWidthOfFirstRow();
    return table;
  }

  private static boolean isTitle(List<String> fields) {
    List<String> texts = fields.stream().filter(field -> !field.isBlank()).toList();
    return texts.isEmpty() || (texts.size() == 1 && !Character.isDigit(texts.get(0).charAt(0)));
  }

  private int firstRow(List<String> lines) {
    return (int) lines.stream().takeWhile(line -> !isRow(line)).count();
  }

  private CsvDialect dialectOf(String row) {
    return CsvDialect.candidates(row, 0).stream()
        .filter(candidate -> isRow(candidate.split(row)))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the header that is as wide as the row, with the row's separator. */
  private String headerFor(String row, List<List<String>> usual) {
    CsvDialect dialect = dialectOf(row);
    int width = dialect.split(row).size();
    return String.join(
        String.valueOf(dialect.separator()),
        usual.stream().filter(header -> header.size() == width).findFirst().orElse(columns));
  }

  private Optional<CsvTable> best(Path file, List<String> lines) {
    CsvTable best = null;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      for (CsvDialect dialect :
          line.isBlank() ? List.<CsvDialect>of() : CsvDialect.candidates(line, i + 1)) {
        List<String> written = dialect.split(line);
        CsvTable table = new CsvTable(file, dialect, written, names(written), columns, sameKind);
        if (table.columnsFound() == columns.size()) {
          return Optional.of(table);
        }
        if (best == null || table.likeness() > best.likeness()) {
          best = table;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private List<String> names(List<String> written) {
    int width = written.size();
    while (width > 0 && written.get(width - 1).isBlank()) {
      width--;
    }
    return naming.apply(written.subList(0, width).stream().map(String::strip).toList());
  }

  private boolean isRow(String line) {
    return line.matches("(?s)[ \"]*-?[0-9].*")
        && CsvDialect.candidates(line, 0).stream().anyMatch(dialect -> isRow(dialect.split(line)));
  }

  private boolean isRow(List<String> fields) {
    boolean wide = columns.size() > 1;
    return fields.stream().filter(field -> !field.isBlank()).count()
            >= Math.min(columns.size(), VALUES_OF_A_ROW)
        && (NUMBER.matcher(fields.get(0)).matches() || (wide && Dates.isYearFirst(fields.get(0))))
        && !(fields.size() > 2 && isNumbering(fields));
  }

  /** Tells whether the fields are the numbers that pandas gives to columns without names. */
  static boolean isNumbering(List<String> fields) {
    int first = fields.get(0).isEmpty() ? 1 : 0;
    return IntStream.range(first, fields.size())
        .allMatch(i -> fields.get(i).equals(Integer.toString(i - first)));
  }
}
