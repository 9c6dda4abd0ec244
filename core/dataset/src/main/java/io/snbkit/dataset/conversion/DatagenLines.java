package io.snbkit.dataset.conversion;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.files.csv.NullMarkers;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks a row of a forum stream that is exactly as Datagen writes it, and finds its times and ids,
 * straight from its bytes. That is several times as fast as making strings of its values.
 */
final class DatagenLines {
  private static final List<RecordSchema> SHAPES =
      OperationType.Kind.UPDATE.types().stream()
          .map(type -> OperationSchema.of(type).parameters())
          .toList();
  // Numbers of so many digits cannot overflow.
  private static final int LONG_DIGITS = 18;
  private static final int INT_DIGITS = 9;
  // These are the milliseconds of the years 2001 to 2286, which cannot be mistaken for seconds.
  private static final long FIRST_DATE = 1_000_000_000_000L;
  private static final int DATE_DIGITS = 13;
  private static final char REPLACEMENT_CHARACTER = 0xFFFD;

  private byte[] bytes = {};
  private int at;
  private boolean usual;

  /** Takes the line at {@code start}, which has a line break. Returns null if it is unusual. */
  @Nullable StreamLine parse(byte[] lines, int start) {
    bytes = lines;
    at = start;
    usual = true;
    long time = date();
    pass('|');
    long dependencyTime = digits(DATE_DIGITS);
    usual &= dependencyTime == 0 || dependencyTime >= FIRST_DATE;
    pass('|');
    int kind = (int) digits(1);
    // New persons are few, and have fields of many more forms.
    if (!usual || kind < 2 || kind > SHAPES.size()) {
      return null;
    }
    RecordSchema shape = SHAPES.get(kind - 1);
    Object[] values = new Object[shape.fields().size()];
    for (int i = 0; usual && i < values.length; i++) {
      pass('|');
      values[i] = value(shape.fields().get(i));
    }
    pass('\n');
    if (!usual) {
      return null;
    }
    try {
      UpdateDependencies dependencies = UpdateDependencies.of((Update) shape.create(values));
      return new StreamLine(
          time, dependencyTime, dependencies, Arrays.copyOfRange(lines, start, at));
    } catch (SnbException e) {
      return null;
    }
  }

  /**
   * Only an id matters to the dependencies, so any other value is checked and then stood in for.
   */
  private Object value(RecordField field) {
    if (field.isList()) {
      skipIds();
      return List.of();
    }
    return switch (field.kind()) {
      case LONG -> Long.valueOf(id());
      case INT -> Integer.valueOf((int) digits(INT_DIGITS));
      case DATE -> Instant.ofEpochMilli(date());
      default -> {
        skipText();
        yield "";
      }
    };
  }

  private long id() {
    if (bytes[at] == '-' && bytes[at + 1] == '1') {
      at += 2;
      return AddComment.NO_PARENT;
    }
    return digits(LONG_DIGITS);
  }

  private void skipIds() {
    if (bytes[at] != '\n') {
      digits(LONG_DIGITS);
      while (bytes[at] == ';') {
        at++;
        digits(LONG_DIGITS);
      }
    }
  }

  private void skipText() {
    int from = at;
    int end = from;
    int signs = 0;
    for (byte next = bytes[end]; next != '|' && next != '\n' && next != '\r'; next = bytes[++end]) {
      signs |= next;
    }
    at = end;
    // A quote may be a spreadsheet's, NULL a database's, and bytes beyond ASCII may not be UTF-8.
    usual &=
        bytes[from] != '"'
            && !NullMarkers.isMarker(bytes, from, end)
            && (signs >= 0
                || new String(bytes, from, end - from, UTF_8).indexOf(REPLACEMENT_CHARACTER) < 0);
  }

  private long date() {
    long millis = digits(DATE_DIGITS);
    usual &= millis >= FIRST_DATE;
    return millis;
  }

  private long digits(int most) {
    int end = at;
    long value = 0;
    for (int digit = bytes[end] - '0'; digit >= 0 && digit <= 9; digit = bytes[++end] - '0') {
      value = value * 10 + digit;
    }
    usual &= end > at && end - at <= most;
    at = end;
    return value;
  }

  /** Stays where it is at another byte, and so never leaves the line before its end. */
  private void pass(char separator) {
    if (bytes[at] == separator) {
      at++;
    } else {
      usual = false;
    }
  }
}
