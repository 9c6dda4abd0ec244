package io.snbkit.validation.internal.answers;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.regex.Pattern;

/** Decides which errors are the same one, although they came for different calls. */
public final class ErrorPatterns {
  // Short numbers stay, since they tell statuses, columns and places in a query apart.
  private static final Pattern OF_ONE_CALL =
      Pattern.compile(
          "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|[0-9-]{10}[T ][0-9:.]{8,}"
              + "|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{6,}|(?<=\\[)[0-9]+(?=])|(?<=row )[0-9]+");

  // A column of the wrong type has another value in each call. A NULL has another cause.
  private static final Pattern MISFIT =
      Pattern.compile("(?s)(?<= returned )(?!NULL ).*(?= in column [0-9]+ \\()");

  private ErrorPatterns() {}

  /**
   * Blanks the operation's own ids and names in an error, any long number, date or row number, and
   * the value that does not fit a column.
   */
  public static String of(Operation<?> operation, String error) {
    String pattern = MISFIT.matcher(error).replaceFirst("#");
    for (RecordField field : RecordSchema.of(operation.getClass()).fields()) {
      Object value = field.get(operation);
      if (value instanceof Long || (value instanceof String text && !text.isEmpty())) {
        pattern = pattern.replaceAll("(?<![\\w.])" + Pattern.quote("" + value) + "(?!\\w)", "#");
      }
    }
    return OF_ONE_CALL.matcher(pattern).replaceAll("#");
  }
}
