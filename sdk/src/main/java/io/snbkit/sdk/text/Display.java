package io.snbkit.sdk.text;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Shows operations and values to people, always on one line. */
public final class Display {
  private static final int MAX_TEXT = 200;

  private Display() {}

  /** Shows an operation as in {@code IC1 personId=933 firstName="Ali" limit=20}. */
  public static String operation(Operation<?> operation) {
    return operation.type() + " " + fields(operation, " ");
  }

  /** Quotes text, so that its spaces show, and cuts it short if it is long. */
  public static String value(@Nullable Object value) {
    if (value instanceof String text) {
      return '"' + cut(text) + '"';
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Display::value).collect(Collectors.joining(", ", "[", "]"));
    }
    return value instanceof Record ? "{" + fields(value, ", ") + "}" : String.valueOf(value);
  }

  /** Describes a field that does not hold what was sent. */
  public static String difference(String field, Object found, Object sent) {
    return "%s is %s and should be %s".formatted(field, value(found), value(sent));
  }

  /** Returns the beginning of a text that may be long. */
  public static String cut(String text) {
    return withoutControls(cut(text, MAX_TEXT));
  }

  /** Returns at most so many chars of the text, and never half a character. */
  public static String cut(String text, int chars) {
    if (text.length() <= chars) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(chars)) ? chars - 1 : chars)
        + "...";
  }

  /** Escapes line breaks and terminal commands. */
  public static String withoutControls(String text) {
    StringBuilder safe = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      safe.append(Character.isISOControl(c) ? "\\u%04x".formatted(c) : Character.toString(c));
    }
    return safe.toString();
  }

  private static String fields(Object owner, String separator) {
    return RecordSchema.of(owner.getClass()).fields().stream()
        .map(field -> field.name() + "=" + value(field.get(owner)))
        .collect(Collectors.joining(separator));
  }
}
