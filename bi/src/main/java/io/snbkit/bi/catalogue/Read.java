package io.snbkit.bi.catalogue;

import io.snbkit.files.csv.TextValues;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * One execution of a variant. Two reads are equal if their parameters mean the same.
 *
 * @param values one for each of the query's parameters, of the class that its type names
 */
public record Read(Variant variant, List<Object> values) {
  /** Spells an instant as LDBC's BI files do. */
  public static final DateTimeFormatter DATETIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxxx", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  /** Parses each parameter from the text that {@code textOf} gives for its name. */
  public static Read parse(Variant variant, UnaryOperator<String> textOf) {
    return new Read(
        variant,
        variant.query().parameters().stream()
            .map(field -> value(field, textOf.apply(field.name())))
            .toList());
  }

  private static Object value(Field field, String text) {
    return switch (field.type()) {
      case ID -> TextValues.wholeNumber(field.name(), text);
      case INT -> TextValues.smallNumber(field.name(), text);
      case DATE, DATETIME -> TextValues.date(field.name(), text);
      case STRING_LIST -> TextValues.textList(text);
      default -> text;
    };
  }

  /** Returns the parameters by name, spelt and ordered as in LDBC's files. */
  public Map<String, String> texts() {
    Map<String, String> texts = new LinkedHashMap<>();
    List<Field> fields = variant.query().parameters();
    for (int i = 0; i < fields.size(); i++) {
      texts.put(fields.get(i).name(), text(fields.get(i).type(), values.get(i)));
    }
    return texts;
  }

  private static String text(FieldType type, Object value) {
    if (value instanceof Instant date) {
      return type == FieldType.DATE
          ? date.atOffset(ZoneOffset.UTC).toLocalDate().toString()
          : DATETIME.format(date);
    }
    return value instanceof List<?> list
        ? list.stream().map(String::valueOf).collect(Collectors.joining(";"))
        : value.toString();
  }
}
