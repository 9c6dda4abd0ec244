package io.snbkit.dataset.internal;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.RecordField;
import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One update stream: no header, and rows of time, dependency time, kind and the update's fields.
 */
final class UpdateStreamFile implements AutoCloseable {
  private static final List<String> PREFIX = List.of("time", "dependencyTime", "kind");
  private static final List<OperationType> KINDS = OperationType.Kind.UPDATE.types();
  private static final List<List<String>> COLUMNS =
      KINDS.stream()
          .map(
              type ->
                  Stream.concat(PREFIX.stream(), Signature.of(type).parameters().names().stream())
                      .toList())
          .toList();
  private static final Pattern TIME_FIRST =
      Pattern.compile("\\W*([0-9]{6,}+(?! \\p{L})|[0-9.,]+E\\+[0-9])");
  // Some programs quote text but no numbers. Any other text might have quotes of its own.
  private static final Pattern QUOTED_ADDRESS = Pattern.compile("\"[0-9]+(\\.[0-9]+){3}\"");
  private static final Pattern QUOTED_ROW = Pattern.compile("\\|" + QUOTED_ADDRESS + "\\|\"");
  private static final int NARROWEST_ROW = 6;

  private final CsvFile file;

  UpdateStreamFile(Path path) {
    file = new CsvFile(path, dialect(path));
  }

  /** Skips a title or a header, but nothing that could be an update, however damaged. */
  private static CsvFile.Dialect dialect(Path path) {
    List<String> lines = CsvFile.openingLines(path);
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      List<CsvFile.Dialect> candidates = CsvFile.Dialect.candidates(line, i);
      // A text may hold any of the separators, but the row's own comes first.
      Optional<CsvFile.Dialect> found =
          candidates.stream()
              .filter(dialect -> isRow(dialect.split(line)))
              .min(Comparator.comparingInt(dialect -> line.indexOf(dialect.separator())));
      if (found.isPresent()) {
        return lines.stream().anyMatch(QUOTED_ROW.asPredicate())
            ? new CsvFile.Dialect(found.get().separator(), true, i)
            : found.get();
      }
      if (TIME_FIRST.matcher(line).lookingAt()) {
        return candidates.get(0);
      }
    }
    return CsvFile.Dialect.PLAIN;
  }

  private static boolean isRow(List<String> fields) {
    // A spreadsheet pads a title to the width of the rows.
    return fields.size() >= NARROWEST_ROW
        && fields.stream().filter(field -> !field.isBlank()).count() > PREFIX.size()
        && !numbersTheColumns(fields)
        && fields.subList(0, PREFIX.size()).stream()
            .anyMatch(field -> field.matches(" *[0-9]+(\\.0)? *"));
  }

  /** The header that pandas writes for a file that had none. */
  private static boolean numbersTheColumns(List<String> fields) {
    return IntStream.range(0, fields.size())
        .allMatch(i -> fields.get(i).equals(Integer.toString(i)));
  }

  /** The next update, or null at the end. */
  @Nullable ScheduledUpdate next() {
    if (!file.next()) {
      return null;
    }
    try {
      return parseRow();
    } catch (SnbException e) {
      throw file.locate(e);
    }
  }

  private ScheduledUpdate parseRow() {
    if (file.width() < PREFIX.size()) {
      file.requireWidth(PREFIX);
    }
    int kind = TextValues.smallNumber(PREFIX.get(2), file.field(2));
    if (kind < 1 || kind > KINDS.size()) {
      throw TextValues.wrong(PREFIX.get(2), file.field(2), "the third field must be 1 to 8");
    }
    file.requireWidth(COLUMNS.get(kind - 1));
    file.requireWholeLastValue(COLUMNS.get(kind - 1));
    RecordShape shape = Signature.of(KINDS.get(kind - 1)).parameters();
    Object[] values = new Object[shape.fields().size()];
    Arrays.setAll(values, i -> value(shape.fields().get(i), file.field(PREFIX.size() + i)));
    return new ScheduledUpdate(
        Dates.parse(PREFIX.get(0), file.field(0)),
        Dates.parse(PREFIX.get(1), file.field(1)),
        (Update) shape.create(values));
  }

  private Object value(RecordField field, String written) {
    // A space before both the second time and the kind is one after every separator.
    boolean spaced =
        written.startsWith(" ") && file.field(1).startsWith(" ") && file.field(2).startsWith(" ");
    String text = spaced ? written.substring(1) : written;
    if (text.startsWith("\"")
        && field.name().equals("locationIp")
        && QUOTED_ADDRESS.matcher(text).matches()) {
      throw TextValues.wrong(
          field.name(),
          text,
          "the text in this file seems to be quoted, which its first rows do not show; quote every"
              + " field or none");
    }
    return TextValues.parse(field, text);
  }

  InvalidArgumentException locate(SnbException refusal) {
    return file.locate(refusal);
  }

  /** The fields of an update's row. */
  static List<Object> row(ScheduledUpdate scheduled) {
    List<Object> row =
        new ArrayList<>(
            List.of(
                scheduled.dueTime(),
                scheduled.dependencyTime(),
                KINDS.indexOf(scheduled.update().type()) + 1));
    row.addAll(TextValues.values(scheduled.update()));
    return row;
  }

  @Override
  public void close() {
    file.close();
  }
}
