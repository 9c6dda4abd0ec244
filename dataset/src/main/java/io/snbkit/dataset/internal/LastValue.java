package io.snbkit.dataset.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Display;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Judges the value that ends a file without a line break. Datagen ends every row with one, so such
 * a file was either cut short or saved by a program that leaves it out. Only a value that cannot be
 * the start of a longer one shows which.
 */
public final class LastValue {
  private static final Pattern WHOLE_DATE =
      Pattern.compile(
          "[0-9]{13}|.*:[0-9.,]+ ?(Z|UTC|[+-][0-9]{2}:?[0-9]{2})", Pattern.CASE_INSENSITIVE);
  private static final Pattern DAY = Pattern.compile("[0-9]{4}[-/.][0-9]{2}[-/.][0-9]{2}");
  private static final Pattern BROWSER =
      Pattern.compile("Chrome|Firefox|Internet Explorer|Opera|Safari");

  private LastValue() {}

  /**
   * @param row its values, one for each of the columns
   * @param above the last value of the row before, or nothing
   */
  static boolean isWhole(List<String> columns, List<String> row, String above) {
    String value = row.get(row.size() - 1).strip();
    String column = columns.get(columns.size() - 1).toLowerCase(Locale.ROOT);
    return switch (column) {
      case "creationdate", "joindate" -> isWholeDate(value, above.strip());
      // These are midnights, so a day says all.
      case "birthday", "mindate", "maxdate", "startdate" ->
          isWholeDate(value, above.strip()) || DAY.matcher(value).matches();
      case "classyear", "workfrom", "workfromyear" -> value.matches("[0-9]{4}");
      case "month" -> value.matches("[2-9]|[01][0-9]");
      case "type" -> value.matches("(?i)city|country|continent|company|university");
      case "browserused" -> BROWSER.matcher(value).matches();
      case "length" -> isContentLength(value, columns, row);
      // No number starts with a 0.
      default -> value.equals("0");
    };
  }

  /** A date without an offset is whole if the row above writes its date as briefly. */
  private static boolean isWholeDate(String value, String above) {
    return WHOLE_DATE.matcher(value).matches()
        || (Dates.isYearFirst(value)
            && value.replaceAll("[0-9]", "0").equals(above.replaceAll("[0-9]", "0")));
  }

  private static boolean isContentLength(String value, List<String> columns, List<String> row) {
    return IntStream.range(0, columns.size())
        .filter(i -> columns.get(i).equalsIgnoreCase("content"))
        .anyMatch(i -> value.equals(Integer.toString(row.get(i).length())));
  }

  /** Refuses a small file of properties that ends in this key's value. */
  public static void requireNotAtTheEnd(Path file, String key, String value) {
    StringWriter text = new StringWriter();
    try (BufferedReader in = TextFiles.open(file)) {
      in.transferTo(text);
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
    List<String> lines = List.of(text.toString().split("\\R", -1));
    if (lines.get(lines.size() - 1).contains(key)) {
      throw TextFiles.atLine(file, lines.size(), mayBeCut(key, value).getMessage(), null);
    }
  }

  static InvalidArgumentException mayBeCut(String column, String value) {
    return new InvalidArgumentException(
        "the file ends without a line break, so its last value (%s is %s) may be cut short; copy the file again, or add a line break at its end if the row is whole"
            .formatted(column, Display.value(value)));
  }
}
