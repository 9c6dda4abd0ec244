package io.snbkit.dataset.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A delimited file with a header, whose columns are found by name in any order and letter case. */
public final class CsvTable {
  private final Path path;
  private final CsvFile.Dialect dialect;
  private final List<String> header;

  /** Whether the header shows a space after every separator, which then is no part of the text. */
  private final boolean spaced;

  private CsvTable(Path path, CsvFile.Dialect dialect, List<String> names) {
    this.path = path;
    this.dialect = dialect;
    int width = names.size();
    while (width > 0 && names.get(width - 1).isBlank()) {
      width--;
    }
    spaced = width > 1 && names.subList(1, width).stream().allMatch(name -> name.startsWith(" "));
    header = names.subList(0, width).stream().map(String::strip).toList();
  }

  /** Takes as the header the first opening line that has the most of {@code columns}. */
  public static CsvTable open(Path path, List<String> columns) {
    List<String> lines = CsvFile.openingLines(path);
    CsvTable best = null;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      for (CsvFile.Dialect dialect :
          line.isBlank() ? List.<CsvFile.Dialect>of() : CsvFile.Dialect.candidates(line, i + 1)) {
        CsvTable table = new CsvTable(path, dialect, dialect.split(line));
        if (table.found(columns) == columns.size()) {
          return table;
        }
        if (best == null || table.likeness(columns) > best.likeness(columns)) {
          best = table;
        }
      }
    }
    if (best == null) {
      throw new InvalidArgumentException(
          "%s is empty; it needs at least the header %s"
              .formatted(path, String.join("|", columns)));
    }
    return best;
  }

  /** Without any of the names, the number of columns still shows the separator. */
  private long likeness(List<String> columns) {
    return 2 * found(columns) + (header.size() == columns.size() ? 1 : 0);
  }

  /** If the header has as many columns but calls every one otherwise, takes them by position. */
  CsvTable orByPosition(List<String> columns) {
    boolean renamed =
        header.size() == columns.size()
            && found(columns) == 0
            && header.get(0).matches("\\p{Alpha}.*");
    return renamed ? new CsvTable(path, dialect, columns) : this;
  }

  public boolean has(String column) {
    return found(List.of(column)) == 1;
  }

  private long found(List<String> columns) {
    return Arrays.stream(positions(columns)).filter(position -> position >= 0).count();
  }

  /**
   * A name that is asked for twice, as in {@code Person.id|Person.id}, takes two columns. After
   * pandas or R, the second is called {@code Person.id.1}.
   */
  private int[] positions(List<String> columns) {
    BitSet taken = new BitSet();
    int[] positions = new int[columns.size()];
    for (int i = 0; i < positions.length; i++) {
      String column = columns.get(i);
      String renamed = columns.indexOf(column) < i ? column + ".1" : column;
      positions[i] =
          IntStream.range(0, header.size())
              .filter(at -> !taken.get(at))
              .filter(
                  at ->
                      header.get(at).equalsIgnoreCase(column)
                          || header.get(at).equalsIgnoreCase(renamed))
              .findFirst()
              .orElse(-1);
      if (positions[i] >= 0) {
        taken.set(positions[i]);
      }
    }
    return positions;
  }

  /** Passes each row to {@code action}, and adds the file and the line to whatever it refuses. */
  void forEach(List<String> columns, Consumer<Row> action) {
    read(columns, action, false, Long.MAX_VALUE);
  }

  void forFirst(int rows, List<String> columns, Consumer<Row> action) {
    read(columns, action, false, rows);
  }

  Path path() {
    return path;
  }

  /** Whether the header is as Datagen writes it, on the first line and with nothing to unquote. */
  boolean looksLikeDatagens(List<String> columns) {
    return dialect.equals(new CsvFile.Dialect('|', false, 1))
        && !spaced
        && found(columns) == columns.size();
  }

  /** For a table that {@link #looksLikeDatagens}. */
  DatagenRows datagenRows(List<String> columns) {
    return new DatagenRows(columns, positions(columns), header.size());
  }

  /**
   * For a log whose writer may have been killed: a bad row is left out if it is the last. The
   * action must refuse a row before it acts on it.
   *
   * @return whether a row was left out
   */
  public boolean forEachUpToTornEnd(List<String> columns, Consumer<Row> action) {
    long[] done = {0};
    PlainLog.End end =
        looksLikeDatagens(columns)
            ? PlainLog.read(
                path,
                datagenRows(columns),
                row -> {
                  action.accept(row);
                  done[0]++;
                })
            : PlainLog.End.GAVE_UP;
    return end == PlainLog.End.GAVE_UP
        ? read(
            columns,
            row -> {
              if (done[0]-- <= 0) {
                action.accept(row);
              }
            },
            true,
            Long.MAX_VALUE)
        : end == PlainLog.End.TORN;
  }

  private boolean read(List<String> columns, Consumer<Row> action, boolean mayBeTorn, long most) {
    int[] positions = positions(columns);
    for (int i = 0; i < positions.length; i++) {
      if (positions[i] < 0) {
        throw TextFiles.atLine(
            path,
            dialect.linesBefore(),
            "the header %s has no column '%s'; it needs %s"
                .formatted(
                    Display.value(String.join("|", header)),
                    columns.get(i),
                    String.join("|", columns)),
            null);
      }
    }
    try (CsvFile file = new CsvFile(path, dialect)) {
      Row row =
          new Row(columns) {
            @Override
            public String text(int index) {
              String text = file.field(positions[index]);
              return spaced && positions[index] > 0 && text.startsWith(" ")
                  ? text.substring(1)
                  : text;
            }
          };
      for (long done = 0; done < most && file.next(); done++) {
        try {
          file.requireWidth(header);
          if (!mayBeTorn) {
            file.requireWholeLastValue(header);
          }
          action.accept(row);
        } catch (SnbException e) {
          InvalidArgumentException refusal = file.locate(e);
          if (!mayBeTorn || file.next()) {
            throw refusal;
          }
          return true;
        }
      }
      return false;
    }
  }

  /** The current row. An index counts among the columns that were asked for. */
  public abstract static class Row {
    private final List<String> columns;

    Row(List<String> columns) {
      this.columns = columns;
    }

    public abstract String text(int index);

    long id(int index) {
      return TextValues.wholeNumber(columns.get(index), text(index));
    }

    /** A whole number that is not an id. */
    public final long wholeNumber(int index) {
      return id(index);
    }

    /** A time in milliseconds, which may be written as a date. Any whole number is taken. */
    public long millis(int index) {
      String text = text(index);
      return Dates.isYearFirst(text) ? date(index).toEpochMilli() : id(index);
    }

    int number(int index) {
      return TextValues.smallNumber(columns.get(index), text(index));
    }

    public Instant date(int index) {
      return Dates.parse(columns.get(index), text(index));
    }

    final <E extends Enum<E>> E choice(int index, Class<E> type) {
      return TextValues.choice(columns.get(index), text(index), type);
    }
  }
}
