package io.snbkit.files.csv;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.StrayRows.Treatment;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A delimited file with a header, whose columns are found by name in any order and letter case. */
public final class CsvTable {
  private final Path path;
  private final CsvDialect dialect;
  private final Predicate<Path> sameKind;
  private final List<String> writtenHeader;
  private final List<String> header;
  private final boolean hasSpaceAfterSeparators;
  private final List<String> columns;
  private final int[] positions;
  private @Nullable Predicate<CsvRow> unwanted;

  CsvTable(
      Path path,
      CsvDialect dialect,
      List<String> writtenHeader,
      List<String> header,
      List<String> columns,
      Predicate<Path> sameKind) {
    this.path = path;
    this.dialect = dialect;
    this.sameKind = sameKind;
    this.writtenHeader = writtenHeader.subList(0, header.size());
    this.header = header;
    this.columns = columns;
    hasSpaceAfterSeparators =
        header.size() > 1
            && this.writtenHeader.stream().skip(1).allMatch(name -> name.startsWith(" "));
    positions = positions(header, columns);
  }

  /**
   * A name that is asked for twice, as in {@code Person.id|Person.id}, takes two columns. After
   * pandas or R, the second column is called {@code Person.id.1}.
   */
  private static int[] positions(List<String> header, List<String> columns) {
    List<String> free = new ArrayList<>(header);
    int[] positions = new int[columns.size()];
    for (int i = 0; i < positions.length; i++) {
      String column = columns.get(i);
      String renamed = columns.indexOf(column) < i ? column + ".1" : column;
      positions[i] =
          IntStream.range(0, free.size())
              .filter(
                  at ->
                      free.get(at).equalsIgnoreCase(column)
                          || free.get(at).equalsIgnoreCase(renamed))
              .findFirst()
              .orElse(-1);
      if (positions[i] >= 0) {
        free.set(positions[i], "");
      }
    }
    return positions;
  }

  public Path path() {
    return path;
  }

  /** Returns the same table, with other columns for its rows. */
  public CsvTable select(List<String> others) {
    return new CsvTable(path, dialect, writtenHeader, header, others, sameKind);
  }

  /** Returns the same table, for a writer that puts a value in quotes wherever it needs them. */
  public CsvTable quoted() {
    CsvDialect quoting = new CsvDialect(dialect.separator(), true, dialect.linesBefore());
    return new CsvTable(path, quoting, writtenHeader, header, columns, sameKind);
  }

  /** Returns the same table and columns, without the rows that {@code unwanted} accepts. */
  public CsvTable without(Predicate<CsvRow> unwanted) {
    CsvTable fewer = select(columns);
    fewer.unwanted = unwanted;
    return fewer;
  }

  /** Returns the fields of the first row, as they are written. */
  public Optional<List<String>> firstRow() {
    try (CsvRows rows = rows()) {
      return rows.next() && !rows.repeatsHeader() ? Optional.of(rows.fields()) : Optional.empty();
    }
  }

  /** Refuses a first row of another width, for which a file without a header has none to blame. */
  void requireWidthOfFirstRow() {
    try (CsvRows rows = rows()) {
      if (rows.next() && !rows.hasWidth(header.size())) {
        throw rows.locate(
            new InvalidArgumentException(
                "found %s fields where %s belong (%s); use a file of this table and layout, or add a header that names its columns"
                    .formatted(rows.width(), header.size(), String.join("|", header))));
      }
    }
  }

  private CsvRows rows() {
    return new CsvRows(path, dialect, fields -> hasSpaceAfterSeparators, sameKind);
  }

  /** Returns the table of a file that has only rows, and whose header is this table's. */
  CsvTable withRowsOf(Path rows) {
    requireColumns();
    CsvDialect fromTheTop = new CsvDialect(dialect.separator(), dialect.quoted(), 0);
    return new CsvTable(rows, fromTheTop, writtenHeader, header, columns, sameKind);
  }

  public List<String> writtenHeader() {
    return writtenHeader;
  }

  /** Lists the columns that the file has beside the selected ones, by their written names. */
  public List<String> otherColumns() {
    return IntStream.range(0, header.size())
        .filter(at -> Arrays.stream(positions).noneMatch(position -> position == at))
        .mapToObj(writtenHeader::get)
        .toList();
  }

  public boolean has(String column) {
    return header.stream().anyMatch(column::equalsIgnoreCase);
  }

  /**
   * Takes the columns by position if the header has as many, and each of its names is either in its
   * place or {@code meaningless}.
   */
  public CsvTable orByPosition(Predicate<String> meaningless) {
    boolean renamed =
        header.size() == columns.size()
            && IntStream.range(0, positions.length)
                .allMatch(
                    i ->
                        positions[i] == i || (positions[i] < 0 && meaningless.test(header.get(i))));
    return renamed ? new CsvTable(path, dialect, writtenHeader, columns, columns, sameKind) : this;
  }

  /** Tells whether a reader that ignores the header would take the same columns. */
  public boolean isInOrder() {
    return IntStream.range(0, positions.length).allMatch(i -> positions[i] == i);
  }

  /** Refuses the header, with its file and line. */
  public InvalidArgumentException refusal(String problem) {
    return TextFiles.atLine(
        path,
        Math.max(1, headerLine()),
        "the header %s %s".formatted(Display.value(String.join("|", writtenHeader)), problem),
        null);
  }

  /** Refuses a header that lacks one of the columns. */
  public void requireColumns() {
    for (int i = 0; i < positions.length; i++) {
      if (positions[i] < 0) {
        throw refusal(
            "has no column '%s'; it needs %s".formatted(columns.get(i), String.join("|", columns)));
      }
    }
  }

  int headerLine() {
    return dialect.linesBefore();
  }

  /** Tells a header, however wrong its names are, from a title. */
  boolean mayBeHeader() {
    return columnsFound() > 0
        || (header.size() >= columns.size() && !HeaderSearch.isNumbering(header));
  }

  long columnsFound() {
    return Arrays.stream(positions).filter(position -> position >= 0).count();
  }

  /** Ranks a possible header. Without any of the names, its width still shows the separator. */
  long likeness() {
    return 2 * columnsFound() + (header.size() >= columns.size() ? 1 : 0);
  }

  /** Tells whether the header is as Datagen writes it: on the first line, and without quotes. */
  boolean looksLikeDatagens() {
    return dialect.equals(new CsvDialect('|', false, 1))
        && !hasSpaceAfterSeparators
        && unwanted == null
        && columnsFound() == columns.size();
  }

  DatagenRows datagenRows() {
    return new DatagenRows(columns, positions, header.size());
  }

  /** Passes each row to {@code action}, and adds the file and the line to whatever it refuses. */
  public void forEach(Consumer<CsvRow> action) {
    read(0, Long.MAX_VALUE, null, action);
  }

  /**
   * Reads a log, whose writer may have been killed and which people may have merged or summed up.
   * The action must refuse a row before it acts on it.
   */
  public void forEachOfLog(StrayRows strays, Consumer<CsvRow> action) {
    if (!looksLikeDatagens()) {
      read(0, Long.MAX_VALUE, strays, action);
      return;
    }
    DatagenRows rows = datagenRows();
    LineChunk chunk = new LineChunk(LineChunk.USUAL_BYTES);
    try (InputStream in = CompressedFiles.open(path)) {
      for (chunk.fill(null, in); chunk.parse(rows, action); chunk.fill(chunk, in)) {
        if (chunk.isLast()) {
          if (!chunk.moveToUnfinishedLine()
              || chunk.parse(rows, action)
              || strays.judge(header, dialect.split(chunk.text().strip())) != Treatment.REFUSE) {
            return;
          }
          break;
        }
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
    read(rows.count(), Long.MAX_VALUE, strays, action);
  }

  /** Reads the rows from number {@code from} up to {@code to} with the general parser. */
  void read(long from, long to, @Nullable StrayRows strays, Consumer<CsvRow> action) {
    requireColumns();
    try (CsvRows rows = rows()) {
      CsvRow row =
          new CsvRow(columns) {
            @Override
            public String text(int index) {
              return rows.field(positions[index]);
            }
          };
      InvalidArgumentException unlessLast = null;
      for (long number = 0; number < to && rows.next(); number++) {
        try {
          if (strays != null) {
            rows.requireWidth(header);
          } else if (rows.repeatsHeader()) {
            continue;
          } else {
            rows.requireWhole(header);
          }
          if (number >= from && (unwanted == null || !unwanted.test(row))) {
            action.accept(row);
          }
        } catch (SnbException e) {
          InvalidArgumentException refusal = unlessLast == null ? rows.locate(e) : unlessLast;
          if (strays == null) {
            Futures.requireNotInterrupted();
            throw faultOfHeader(rows, number).orElse(refusal);
          }
          Treatment treatment = strays.judge(header, rows.fields());
          if (treatment == Treatment.REFUSE) {
            throw refusal;
          }
          unlessLast = treatment == Treatment.SKIP_AT_END ? refusal : unlessLast;
          continue;
        }
        if (unlessLast != null) {
          throw unlessLast;
        }
      }
    }
  }

  /** Tells whether a header is to blame for the refusal of the current row. It may move on. */
  private Optional<InvalidArgumentException> faultOfHeader(CsvRows rows, long number) {
    List<String> names = writtenHeader.stream().map(HeaderSearch::letters).toList();
    if (rows.fields().stream()
            .map(HeaderSearch::letters)
            .filter(field -> !field.isEmpty() && names.contains(field))
            .count()
        > 1) {
      String problem =
          "this is a second header, and not the same as the first, so parts with different columns"
              + " have been joined; keep them in files of their own";
      return Optional.of(rows.locate(new InvalidArgumentException(problem)));
    }
    int width = rows.width();
    return number == 0 && !rows.hasWidth(header.size()) && rows.next() && rows.width() == width
        ? Optional.of(
            refusal(
                "has %s columns, but the rows below it have %s, so it may be the header of another layout; name exactly the columns that the rows have"
                    .formatted(header.size(), width)))
        : Optional.empty();
  }
}
