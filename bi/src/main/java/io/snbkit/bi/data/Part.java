package io.snbkit.bi.data;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.FieldType;
import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.HeaderSearch;
import io.snbkit.files.csv.LastValue;
import io.snbkit.files.csv.NullMarkers;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One file of a table, and how it is written. Whatever Spark's writer can have made is read by
 * {@link SparkRows}. Anything else, such as a spreadsheet's file or a damaged one, goes to the
 * general CSV reader.
 */
final class Part {
  static final long WHOLE = Long.MAX_VALUE;

  /** Datagen's projected layout, its earlier versions and Neo4j's headers have these names. */
  private static final String NAMES_BY_POSITION = "(?i)interestId|speaks.*|src|trg|:.*";

  private final Path file;
  private final List<Field> columns;
  private final List<String> names;
  private final int[] positions;
  private boolean header;
  private boolean sparks;
  private boolean datagens;
  private long rows;

  private Part(Path file, List<Field> columns) {
    this.file = file;
    this.columns = columns;
    names = columns.stream().map(Field::name).toList();
    positions = IntStream.range(0, columns.size()).toArray();
  }

  /** Finds out how the file is written, from the rows in about its first {@code bytes}. */
  static Part scan(Path file, List<Field> columns, long bytes) {
    Part part = new Part(file, columns);
    try (SparkRows cursor = new SparkRows(file)) {
      String fault = part.scan(cursor, bytes);
      if (fault != null && cursor.hasEscapedQuote()) {
        throw TextFiles.atLine(file, cursor.line(), fault, null);
      }
      part.sparks = fault == null;
      part.datagens &= part.sparks && cursor.isStrict();
      return part;
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** Returns why Spark cannot have written the current row, or null if all rows were its. */
  private @Nullable String scan(SparkRows cursor, long bytes) throws IOException {
    datagens = String.valueOf(file.getFileName()).matches(".*\\.csv(\\.gz)?");
    boolean more = cursor.next();
    header = more && takeHeader(cursor.texts());
    more = header ? cursor.next() : more;
    for (; more; more = cursor.offset() < bytes && cursor.next()) {
      if (cursor.width() != positions.length) {
        return "found %s fields where %s belong (%s); the row is cut short, or a value holds the separator"
            .formatted(cursor.width(), positions.length, String.join("|", names));
      }
      byte[] text = cursor.bytes();
      for (int i = 0; i < positions.length; i++) {
        int from = cursor.start(positions[i]);
        int to = cursor.end(positions[i]);
        if (isForeign(i, text, from, to)) {
          return "%s is not as Datagen writes it; correct or remove the row"
              .formatted(names.get(i));
        }
        datagens = datagens && PartValues.isDatagens(columns.get(i), text, from, to);
      }
      if (cursor.endsOpenly() && !isWhole(cursor.texts())) {
        int last = positions.length - 1;
        return TextValues.mayBeCut(namesAsWritten().get(last), cursor.text(last)).getMessage();
      }
      rows++;
    }
    return cursor.fault();
  }

  /** A table's folder often has one part, so the other tables show how the files were saved. */
  private boolean isWhole(List<String> lastRow) {
    return LastValue.isWhole(
        namesAsWritten(),
        lastRow,
        "",
        () -> LastValue.allLackLineBreak(BiFolders.otherParts(file)));
  }

  private List<String> namesAsWritten() {
    return names.stream()
        .sorted(Comparator.comparingInt(name -> positions[names.indexOf(name)]))
        .toList();
  }

  /** Recognises a title, a second header, padding, and a database's word for null. */
  private boolean isForeign(int column, byte[] text, int from, int to) {
    FieldType type = columns.get(column).type();
    if (type == FieldType.STRING || type == FieldType.STRING_LIST) {
      // Each post lacks either an image or a language, and neither can be such a word.
      return NullMarkers.isMarker(text, from, to)
          && List.of("imageFile", "language").contains(names.get(column));
    }
    return column == 0 ? text[from] < '0' || text[from] > '9' : text[from] == ' ';
  }

  /** Takes the order of the columns from a header that has them all, and nothing else. */
  private boolean takeHeader(List<String> written) {
    if (written.size() != names.size() || written.stream().anyMatch(n -> n.startsWith(" "))) {
      return false;
    }
    List<String> given = ownNames(written);
    int[] found = new int[positions.length];
    Arrays.setAll(
        found, i -> given.get(i).matches(NAMES_BY_POSITION) ? i : given.indexOf(names.get(i)));
    if (Arrays.stream(found).anyMatch(position -> position < 0)
        || Arrays.stream(found).distinct().count() < found.length) {
      return false;
    }
    datagens &= Arrays.equals(found, positions);
    System.arraycopy(found, 0, positions, 0, found.length);
    return true;
  }

  private List<String> ownNames(List<String> written) {
    return written.stream()
        .map(
            name -> {
              String letters = HeaderSearch.letters(name.replaceFirst("(?<=.):.*", ""));
              return names.stream().filter(letters::equalsIgnoreCase).findFirst().orElse(name);
            })
        .toList();
  }

  Path file() {
    return file;
  }

  /** Tells whether the rows that were scanned are in the form of {@link PartFiles}. */
  boolean isDatagens() {
    return datagens;
  }

  /** Tells whether a part in Datagen's form starts with a header. */
  boolean hasHeader() {
    return header;
  }

  boolean hasRows() {
    return sparks ? rows > 0 : general().firstRow().isPresent();
  }

  /** Counts the rows of a part that was scanned whole. */
  long count() {
    if (sparks) {
      return rows;
    }
    long[] count = {0};
    read(row -> count[0]++);
    return count[0];
  }

  /** Passes on the rows of a part that was scanned whole, with a value for each column. */
  void read(Consumer<List<@Nullable Object>> action) {
    if (!sparks) {
      readGeneral(action);
      return;
    }
    try (SparkRows cursor = new SparkRows(file)) {
      if (header) {
        cursor.next();
      }
      while (cursor.next()) {
        List<@Nullable Object> row;
        try {
          row = values(i -> cursor.text(positions[i]));
        } catch (InvalidArgumentException e) {
          throw TextFiles.atLine(file, cursor.line(), e.getMessage(), e);
        }
        action.accept(row);
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** The general reader blames its line for any failure, but the action's may be a database's. */
  private void readGeneral(Consumer<List<@Nullable Object>> action) {
    try {
      general()
          .forEach(
              text -> {
                List<@Nullable Object> row = values(text::text);
                try {
                  action.accept(row);
                } catch (SnbException e) {
                  throw new CompletionException(e);
                }
              });
    } catch (CompletionException e) {
      throw e.getCause() instanceof SnbException failure ? failure : e;
    }
  }

  private List<@Nullable Object> values(IntFunction<String> text) {
    @Nullable Object[] values = new Object[positions.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = PartValues.parse(columns.get(i), text.apply(i));
    }
    return Arrays.asList(values);
  }

  private CsvTable general() {
    CsvTable table =
        new HeaderSearch(names, this::ownNames, BiFolders::isPart)
            .openWithOptionalHeader(file)
            .orByPosition(name -> name.matches(NAMES_BY_POSITION));
    table.requireColumns();
    for (String other : table.otherColumns()) {
      if (other.equalsIgnoreCase("explicitlyDeleted")) {
        throw BiFolders.raw(file);
      }
      if (ForeignKey.isColumn(other)) {
        throw table.refusal(
            "is of the merged layout, but the data set is projected; use files of one layout");
      }
    }
    return table;
  }
}
