package io.snbkit.queries.statements;

import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.text.Display;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts what an engine returns for one column. It never guesses a value, nor rounds one. */
public final class ColumnValues {
  // A double holds every whole number below this one exactly.
  private static final double EXACT_DOUBLES = 1L << 53;
  private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[,;|\\s{}]+");

  /** Says that a value does not fit its column. The message says what was found. */
  public static final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String wanted;

    public Misfit(@Nullable Object found, String wanted) {
      super(found == null ? "NULL" : Display.value(found), null, false, false);
      this.wanted = wanted;
    }

    public String wanted() {
      return wanted;
    }
  }

  private ColumnValues() {}

  static Object scalar(RecordField field, @Nullable Object value) {
    return switch (field.kind()) {
      case LONG -> wholeNumber(value);
      case INT -> smallNumber(value);
      case DOUBLE -> fraction(value);
      case BOOLEAN -> flag(value);
      case DATE -> date(value);
      case TEXT, RECORD -> text(value);
    };
  }

  /** Takes digits as text too, since JavaScript has no other exact form for a large id. */
  public static long wholeNumber(@Nullable Object value) {
    if (value instanceof Long || value instanceof Integer) {
      return ((Number) value).longValue();
    }
    boolean mayBeRounded =
        value instanceof Float || (value instanceof Double real && Math.abs(real) >= EXACT_DOUBLES);
    if (!mayBeRounded && (value instanceof Number || value instanceof String)) {
      try {
        return new BigDecimal(value.toString().strip()).longValueExact();
      } catch (NumberFormatException | ArithmeticException e) {
        // The refusal below shows the value.
      }
    }
    throw new Misfit(value, "a whole number");
  }

  private static int smallNumber(@Nullable Object value) {
    long number = wholeNumber(value);
    if (number != (int) number) {
      throw new Misfit(value, "a whole number of 32 bits");
    }
    return (int) number;
  }

  public static double fraction(@Nullable Object value) {
    if (value instanceof Number number) {
      return number.doubleValue();
    }
    throw new Misfit(value, "a number");
  }

  public static boolean flag(@Nullable Object value) {
    if (value instanceof Boolean flag) {
      return flag;
    }
    if (value instanceof Number number
        && (number.doubleValue() == 0 || number.doubleValue() == 1)) {
      return number.intValue() == 1;
    }
    throw new Misfit(value, "true or false");
  }

  public static String text(@Nullable Object value) {
    if (value instanceof String text) {
      return text;
    }
    throw new Misfit(value, "a text");
  }

  public static Instant date(@Nullable Object value) {
    if (value instanceof Number) {
      return Instant.ofEpochMilli(wholeNumber(value));
    }
    if (value instanceof LocalDate day) {
      return day.atStartOfDay().toInstant(ZoneOffset.UTC);
    }
    if (value instanceof LocalDateTime time) {
      return time.toInstant(ZoneOffset.UTC);
    }
    try {
      if (value instanceof TemporalAccessor time) {
        return Instant.from(time);
      }
      if (value instanceof String text) {
        return TextValues.date("a date", text);
      }
    } catch (DateTimeException | InvalidArgumentException e) {
      // The refusal below shows the value.
    }
    throw new Misfit(value, "a date");
  }

  /** Returns the row of a result that must have exactly one, with this many columns. */
  public static List<?> onlyRow(List<List<?>> rows, int columns) {
    if (rows.size() != 1 || rows.get(0).size() != columns) {
      throw new Misfit(rows, "a row of %s values".formatted(columns));
    }
    return rows.get(0);
  }

  /** Returns a list of whole numbers, however it is spelt. */
  public static List<Long> wholeNumbers(@Nullable Object value) {
    return elements(value, RecordField.ValueKind.LONG, ValueStyle.DEFAULT).stream()
        .map(ColumnValues::wholeNumber)
        .toList();
  }

  /** Returns the elements of a list. An aggregate over no rows is NULL, and so has none. */
  static List<?> elements(@Nullable Object value, RecordField.ValueKind kind, ValueStyle style) {
    if (value == null) {
      return List.of();
    }
    if (value instanceof List<?> list) {
      return list;
    }
    if (!(value instanceof String text)) {
      throw new Misfit(value, "a list");
    }
    if (text.startsWith("[")) {
      if (JsonText.read(text).orElse(null) instanceof List<?> list) {
        return list;
      }
      if (style.lists() != ValueStyle.Lists.TEXT) {
        throw new Misfit(value, "a list as whole JSON");
      }
    }
    boolean numbers = kind == RecordField.ValueKind.LONG || kind == RecordField.ValueKind.INT;
    return Arrays.stream(text.split(Pattern.quote(style.separator())))
        .flatMap(part -> numbers ? BETWEEN_NUMBERS.splitAsStream(part) : Stream.of(part))
        .filter(part -> !part.isEmpty())
        .toList();
  }

  /** Returns the values of one record in a list, which count by position as columns do. */
  static List<?> parts(@Nullable Object value, RecordSchema schema) {
    List<?> parts = List.of();
    if (value instanceof List<?> list) {
      parts = list;
    } else if (value instanceof Map<?, ?> structure) {
      // Cypher's maps keep no order, so the fields' own names go before the position.
      parts =
          structure.keySet().equals(Set.copyOf(schema.names()))
              ? schema.names().stream().map(structure::get).toList()
              : new ArrayList<>(structure.values());
    } else if (value instanceof String text) {
      parts = List.of(text.split(text.contains("|") ? "\\|" : ",", -1));
    }
    if (parts.size() != schema.fields().size()) {
      throw new Misfit(value, "entries of " + String.join(", ", schema.names()));
    }
    return parts;
  }
}
