package io.snbkit.bi.files;

import io.snbkit.files.csv.TextValues;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a spreadsheet has spelt a file's days and decimals. A value such as 12/01/2012 or 1,234 has
 * two meanings, and is read only if the file's other values show which one holds.
 */
final class LocalSpelling {
  private static final Pattern DECIMAL =
      Pattern.compile("([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+-]?[0-9]{1,2})?");
  private static final Pattern COMMA_DECIMAL =
      Pattern.compile("([0-9]+|[1-9][0-9]{0,2}(\\.[0-9]{3})+),[0-9]+([eE][+-]?[0-9]{1,2})?");
  private static final Pattern COMMA_GROUPS =
      Pattern.compile("[1-9][0-9]{0,2}(,[0-9]{3})+(\\.[0-9]+)?");
  private static final Pattern YEAR_LAST =
      Pattern.compile("([0-9]{1,2})[-/.]([0-9]{1,2})[-/.](?:20)?([0-9]{2})(?: 0?0:00(?::00)?)?");
  private static final int MONTHS = 12;

  private boolean decimalComma;
  private boolean decimalPoint;
  private boolean dayFirst;
  private boolean monthFirst;

  /** Notes what a value proves. Every value must pass here before any is read. */
  void learnFrom(String text) {
    String value = text.strip();
    Matcher day = YEAR_LAST.matcher(value);
    if (day.matches()) {
      dayFirst |= Integer.parseInt(day.group(1)) > MONTHS;
      monthFirst |= Integer.parseInt(day.group(2)) > MONTHS;
    } else if (COMMA_DECIMAL.matcher(value).matches()) {
      decimalComma |= !COMMA_GROUPS.matcher(value).matches();
    } else if (DECIMAL.matcher(value).matches() || COMMA_GROUPS.matcher(value).matches()) {
      decimalPoint |= value.contains(".");
    }
  }

  /** Reads a number that is not negative. */
  double number(String name, String text) {
    String value = text.strip();
    if (decimalComma && decimalPoint && value.contains(",")) {
      throw TextValues.wrong(
          name, text, "other numbers in the file have a point, so use the original file");
    }
    if (decimalComma && COMMA_DECIMAL.matcher(value).matches()) {
      value = value.replace(".", "").replace(',', '.');
    } else if (decimalPoint && COMMA_GROUPS.matcher(value).matches()) {
      value = value.replace(",", "");
    }
    if (!DECIMAL.matcher(value).matches()) {
      throw TextValues.wrong(
          name, text, "give a number such as 1234.5, with no sign, no unit and no comma");
    }
    return Double.parseDouble(value);
  }

  LocalDate day(String name, String text) {
    Matcher day = YEAR_LAST.matcher(text.strip());
    if (!day.matches()) {
      if (!text.matches("(?s) *[0-9]{4}[-/.].*")) {
        throw TextValues.wrong(name, text, "write the year first, as in 2012-11-29");
      }
      return LocalDate.ofInstant(TextValues.date(name, text), ZoneOffset.UTC);
    }
    if (dayFirst == monthFirst) {
      throw TextValues.wrong(
          name,
          text,
          "the file does not show whether the day or the month comes first; write the year first,"
              + " as in 2012-11-29");
    }
    try {
      return LocalDate.of(
          Integer.parseInt("20" + day.group(3)),
          Integer.parseInt(day.group(dayFirst ? 2 : 1)),
          Integer.parseInt(day.group(dayFirst ? 1 : 2)));
    } catch (DateTimeException e) {
      throw TextValues.wrong(name, text, "the calendar has no such day");
    }
  }
}
