package io.snbkit.bi.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.FieldType;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.files.csv.DatagenDates;
import io.snbkit.files.csv.NullMarkers;
import io.snbkit.files.csv.TextValues;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Parses, recognises and writes the values of a part. */
public final class PartValues {
  private static final int DATETIME_LENGTH = "2012-11-29T03:04:05.678+00:00".length();
  private static final String MIDNIGHT = "T00:00:00.000+00:00";
  // Numbers of up to this many digits cannot overflow.
  private static final int LONG_DIGITS = 18;
  private static final int INT_DIGITS = 9;

  private PartValues() {}

  /** Reads a value in any spelling. An empty text is null. */
  static @Nullable Object parse(Field column, String text) {
    String name = column.name();
    return switch (column.type()) {
      case ID -> isAbsentKey(name, text) ? null : TextValues.wholeNumber(name, text);
      case INT -> TextValues.smallNumber(name, text);
      case DATETIME -> TextValues.date(name, text);
      case DATE -> TextValues.date(name, text).truncatedTo(ChronoUnit.DAYS);
      case STRING_LIST -> {
        List<String> entries = TextValues.list(text);
        yield entries.isEmpty() ? null : entries;
      }
      default -> text.isEmpty() ? null : text;
    };
  }

  private static boolean isAbsentKey(String name, String text) {
    return ForeignKey.OPTIONAL.contains(name)
        && (text.isBlank() || NullMarkers.isMarker(text.getBytes(UTF_8), 0, text.length()));
  }

  /** Tells whether a value is valid, and spelt as Datagen spells it. */
  static boolean isDatagens(Field column, byte[] text, int from, int to) {
    FieldType type = column.type();
    if (type == FieldType.ID) {
      return from == to
          ? ForeignKey.OPTIONAL.contains(column.name())
          : isNumber(text, from, to, LONG_DIGITS);
    } else if (type == FieldType.DATETIME) {
      return to - from == DATETIME_LENGTH
          && DatagenDates.millis(text, from, to) != DatagenDates.UNUSUAL;
    } else if (type == FieldType.DATE) {
      byte[] instant = (new String(text, from, to - from, UTF_8) + MIDNIGHT).getBytes(UTF_8);
      return instant.length == DATETIME_LENGTH
          && DatagenDates.millis(instant, 0, instant.length) != DatagenDates.UNUSUAL;
    }
    return type != FieldType.INT || isNumber(text, from, to, INT_DIGITS);
  }

  private static boolean isNumber(byte[] text, int from, int to, int mostDigits) {
    for (int at = from; at < to; at++) {
      if (text[at] < '0' || text[at] > '9') {
        return false;
      }
    }
    return from < to && to - from <= mostDigits;
  }

  /** Returns the header of a part, with its line feed. */
  public static String header(List<Field> columns) {
    return columns.stream().map(Field::name).collect(Collectors.joining("|", "", "\n"));
  }

  /** Spells a row in the form of {@link PartFiles}, with its line feed. */
  public static String line(List<Field> columns, List<? extends @Nullable Object> row) {
    StringJoiner line = new StringJoiner("|", "", "\n");
    for (int i = 0; i < columns.size(); i++) {
      Object value = row.get(i);
      if (value instanceof Instant date) {
        line.add(
            columns.get(i).type() == FieldType.DATE
                ? LocalDate.ofInstant(date, ZoneOffset.UTC).toString()
                : Read.DATETIME.format(date));
      } else {
        line.add(value == null ? "" : quotedIfNeeded(TextValues.format(value)));
      }
    }
    return line.toString();
  }

  private static String quotedIfNeeded(String text) {
    return text.chars().anyMatch(c -> c == '|' || c == '"' || c == '\n' || c == '\r')
        ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"'
        : text;
  }
}
