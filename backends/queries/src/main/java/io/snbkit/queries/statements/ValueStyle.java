package io.snbkit.queries.statements;

import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.text.Display;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** How a project's statements take dates and lists. */
public record ValueStyle(Dates dates, Lists lists, String separator) {
  /** Milliseconds and arrays. */
  public static final ValueStyle DEFAULT = new ValueStyle(Dates.MILLISECONDS, Lists.ARRAYS, ";");

  // The fixed width makes such texts sort as their dates do. SQLite cannot read Datagen's +0000.
  private static final DateTimeFormatter ISO_MILLIS =
      new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

  /** The forms of a date. A timestamp is bound as an {@link OffsetDateTime} in UTC. */
  public enum Dates {
    MILLISECONDS,
    TIMESTAMPS,
    TEXT
  }

  /** The forms of a list. An array is bound as a {@link TypedList}. */
  public enum Lists {
    ARRAYS,
    JSON,
    TEXT
  }

  /** Returns a value that is no list as it is bound. */
  public Object scalar(Object value) {
    if (!(value instanceof Instant date)) {
      return value;
    }
    return switch (dates) {
      case MILLISECONDS -> date.toEpochMilli();
      case TIMESTAMPS -> date.atOffset(ZoneOffset.UTC);
      case TEXT -> ISO_MILLIS.format(date);
    };
  }

  /** Returns a list as it is bound. Each record in it becomes the list of its values. */
  public Object list(RecordField.ValueKind kind, List<?> elements) {
    List<?> plain =
        kind == RecordField.ValueKind.RECORD
            ? elements.stream().map(TextValues::values).toList()
            : elements;
    return switch (lists) {
      case ARRAYS -> new TypedList(kind, plain);
      case JSON -> JsonText.write(plain);
      case TEXT -> elements.stream().map(this::element).collect(Collectors.joining(separator));
    };
  }

  private String element(Object value) {
    String text = TextValues.format(value);
    if (text.contains(separator)) {
      throw new InvalidArgumentException(
          "the list element %s holds the separator '%s'; set another listSeparator, or lists=json"
              .formatted(Display.value(text), separator));
    }
    return text;
  }
}
