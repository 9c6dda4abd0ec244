package io.snbkit.files.csv;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.text.Display;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Parses and formats values as Datagen's files and the command line spell them. */
public final class TextValues {
  private static final String LIST_SEPARATOR = ";";
  private static final String PAIR_SEPARATOR = ",";
  // Up to 15 digits survive a trip through a double.
  private static final Pattern EXACT_DECIMAL =
      Pattern.compile("-?([0-9]{1,15}\\.0|[0-9](\\.[0-9]{1,14})?[eE]\\+?[0-9]{1,2})");
  private static final Pattern SCIENTIFIC = Pattern.compile("-?[0-9][0-9.,]*[eE]\\+?[0-9]+");

  private TextValues() {}

  /** Reads the value of a parameter. Lists use {@code ;}, and pairs in them {@code ,}. */
  public static Object parse(RecordField field, String text) {
    return field.isList()
        ? entries(field, text).stream().map(element -> parseOne(field, element)).toList()
        : parseOne(field, text);
  }

  private static Object parseOne(RecordField field, String text) {
    return switch (field.kind()) {
      case LONG -> wholeNumber(field.name(), text);
      case INT -> smallNumber(field.name(), text);
      case DATE -> Dates.parse(field.name(), text);
      case TEXT -> text;
      case RECORD -> pair(field, text);
      case DOUBLE, BOOLEAN ->
          throw new IllegalArgumentException("no parameter is a " + field.kind());
    };
  }

  private static Object pair(RecordField field, String text) {
    RecordSchema shape = field.schema();
    String[] parts = text.split(PAIR_SEPARATOR, -1);
    if (parts.length != shape.fields().size()) {
      throw wrong(
          field.name(), text, "write each entry as " + String.join(PAIR_SEPARATOR, shape.names()));
    }
    Object[] values = new Object[parts.length];
    Arrays.setAll(values, i -> parseOne(shape.fields().get(i), parts[i]));
    return shape.create(values);
  }

  private static List<String> entries(RecordField field, String text) {
    return switch (field.kind()) {
      case TEXT -> textList(text);
      case LONG -> ExportedLists.entries(text, true).orElseGet(() -> list(text));
      default -> text.equals("[]") || text.equals("{}") ? List.of() : list(text);
    };
  }

  /** Reads a list of languages or of email addresses, also as other programs write it. */
  public static List<String> textList(String text) {
    return ExportedLists.entries(text, false).orElseGet(() -> list(text));
  }

  public static List<String> list(String text) {
    return Arrays.stream(text.split(LIST_SEPARATOR)).filter(element -> !element.isEmpty()).toList();
  }

  public static Instant date(String name, String text) {
    return Dates.parse(name, text);
  }

  public static long wholeNumber(String name, String text) {
    String number = text.strip();
    try {
      return Long.parseLong(number);
    } catch (NumberFormatException e) {
      if (isExactDecimal(number)) {
        return new BigDecimal(number).longValueExact();
      }
      refuseIfRounded(name, number);
      throw wrong(name, text, "give a whole number of up to 64 bits, in digits only");
    }
  }

  /**
   * Tells whether the text is a whole number that shows all its digits, as 12.0 and 1.343E+03 do.
   */
  static boolean isExactDecimal(String text) {
    if (!EXACT_DECIMAL.matcher(text).matches()) {
      return false;
    }
    BigDecimal value = new BigDecimal(text);
    return value.scale() >= 0 && value.stripTrailingZeros().scale() <= 0;
  }

  public static int smallNumber(String name, String text) {
    long value = wholeNumber(name, text);
    if (value != (int) value) {
      throw wrong(name, text, "give a whole number that fits in 32 bits");
    }
    return (int) value;
  }

  static <E extends Enum<E>> E choice(String name, String text, Class<E> type) {
    for (E constant : type.getEnumConstants()) {
      if (constant.name().equalsIgnoreCase(text.strip())) {
        return constant;
      }
    }
    // Neo4j lists all the labels of a vertex, as in Place;City.
    List<E> listed =
        Arrays.stream(type.getEnumConstants())
            .filter(constant -> list(text).stream().anyMatch(constant.name()::equalsIgnoreCase))
            .toList();
    if (listed.size() == 1) {
      return listed.get(0);
    }
    throw wrong(
        name,
        text,
        "give one of " + Arrays.toString(type.getEnumConstants()).toLowerCase(Locale.ROOT));
  }

  static void refuseIfRounded(String name, String text) {
    if (SCIENTIFIC.matcher(text).matches()) {
      throw rounded(name, text);
    }
  }

  /** Refuses a text that would break its row in one of Datagen's files. */
  public static void requireWritable(String name, String text) {
    if (text.indexOf('|') >= 0 || text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0) {
      throw wrong(name, text, "Datagen's files cannot hold a '|' or a line break, so take it out");
    }
  }

  public static InvalidArgumentException mayBeCut(String name, String text) {
    return new InvalidArgumentException(
        "the file ends without a line break, so its last value (%s is %s) may be cut short; copy the file again, or add a line break at its end if the row is whole"
            .formatted(name, Display.value(text)));
  }

  static InvalidArgumentException rounded(String name, String text) {
    return wrong(
        name,
        text,
        "a spreadsheet has rounded it and its digits are lost, so use the original file");
  }

  public static InvalidArgumentException wrong(String name, String text, String remedy) {
    return new InvalidArgumentException(
        "%s is %s; %s".formatted(name, Display.value(text), remedy));
  }

  /** Formats a value so that {@link #parse} reads it back. Dates become milliseconds. */
  public static String format(Object value) {
    if (value instanceof Instant date) {
      return Long.toString(date.toEpochMilli());
    }
    if (value instanceof List<?> list) {
      return list.stream().map(TextValues::format).collect(Collectors.joining(LIST_SEPARATOR));
    }
    if (value instanceof Record) {
      return values(value).stream()
          .map(TextValues::format)
          .collect(Collectors.joining(PAIR_SEPARATOR));
    }
    return value instanceof Enum<?> constant
        ? constant.name().toLowerCase(Locale.ROOT)
        : value.toString();
  }

  public static List<Object> values(Object record) {
    return RecordSchema.of(record.getClass()).fields().stream()
        .map(field -> field.get(record))
        .toList();
  }
}
