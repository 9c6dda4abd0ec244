package io.snbkit.files.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates in milliseconds, or as text with the year first. */
final class Dates {
  private static final Pattern MILLIS = Pattern.compile("-?[0-9]+");
  // These numbers are a day such as 20120601, or the seconds of a date from 2008 to 2033.
  private static final String OTHER_UNITS =
      "(19|20)[0-9]{2}(0[1-9]|1[0-2])[0-3][0-9]|1[2-9][0-9]{8}";
  private static final Pattern OTHER_EVENT_UNITS = Pattern.compile(OTHER_UNITS);
  // A birthday may also be in a spreadsheet's days, and a read's bound a bare year.
  private static final Pattern OTHER_BIRTHDAY_UNITS =
      Pattern.compile(OTHER_UNITS + "|[1-4][0-9]{4}|[0-9]{9}");
  private static final Pattern OTHER_BOUND_UNITS = Pattern.compile(OTHER_UNITS + "|20[12][0-9]");
  private static final Pattern YEAR_FIRST =
      Pattern.compile(
          "([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})"
              + "(?:[T ]([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,]([0-9]{1,9}))?)?"
              + " ?(?:Z|UTC|([+-][0-9]{2}(?::?[0-9]{2})?))?)?",
          Pattern.CASE_INSENSITIVE);
  // LDBC's script for Neo4j once dropped the signs of every date, as in 20100214153210447.
  private static final Pattern BARE_DAY =
      Pattern.compile("((?:19|20)[0-9]{2})([01][0-9])([0-3][0-9])");
  private static final Pattern BARE_TIME =
      Pattern.compile(BARE_DAY + "([0-9]{2})([0-9]{2})([0-9]{2})([0-9]{3})()");
  // These are the microseconds or nanoseconds of a date from 2008 to 2033, or of a birthday.
  private static final Pattern FINER_UNITS =
      Pattern.compile("1[2-9][0-9]{11}000([0-9]{3})?|[1-9][0-9]{6}0{8}(000)?");
  private static final String REMEDY =
      "give milliseconds since 1970, or a date with the year first, such as 2010-02-14 or"
          + " 2010-02-14T15:32:10.447Z";

  private Dates() {}

  /** Text without an offset is UTC, as everything in the benchmark is. */
  static Instant parse(String name, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    long usual = DatagenDates.millis(bytes, 0, bytes.length);
    return usual == DatagenDates.UNUSUAL ? parseAny(name, text) : Instant.ofEpochMilli(usual);
  }

  static boolean isYearFirst(String text) {
    return YEAR_FIRST.matcher(text.strip()).matches();
  }

  private static Instant parseAny(String name, String text) {
    String date = text.strip();
    boolean bareDay = name.equals("birthday") && BARE_DAY.matcher(date).matches();
    Matcher parts = BARE_TIME.matcher(bareDay ? date + "000000000" : date);
    parts = parts.matches() ? parts : YEAR_FIRST.matcher(date);
    if (parts.matches()) {
      try {
        return instant(parts);
      } catch (DateTimeException e) {
        throw TextValues.wrong(name, text, "the calendar has no such date or time");
      }
    }
    if (MILLIS.matcher(date).matches() || TextValues.isExactDecimal(date)) {
      long millis = TextValues.wholeNumber(name, date);
      if (FINER_UNITS.matcher(date).matches()) {
        throw TextValues.wrong(
            name, text, "that looks like microseconds or nanoseconds; " + REMEDY);
      }
      if (looksLikeAnotherUnit(name, millis)) {
        throw TextValues.wrong(
            name,
            text,
            "as milliseconds that is early in 1970, so it may be seconds, a year or a day; "
                + REMEDY);
      }
      return Instant.ofEpochMilli(millis);
    }
    TextValues.refuseIfRounded(name, date);
    throw TextValues.wrong(name, text, REMEDY);
  }

  private static boolean looksLikeAnotherUnit(String name, long millis) {
    Pattern suspect =
        switch (name) {
          case "birthday" -> OTHER_BIRTHDAY_UNITS;
          case "minDate", "maxDate", "startDate" -> OTHER_BOUND_UNITS;
          default -> OTHER_EVENT_UNITS;
        };
    boolean midnight = millis % Duration.ofDays(1).toMillis() == 0;
    return !midnight && suspect.matcher(Long.toString(millis)).matches();
  }

  private static Instant instant(Matcher parts) {
    String fraction = parts.group(7);
    String offset = parts.group(8);
    int millis = fraction == null ? 0 : Integer.parseInt(fraction + "00", 0, 3, 10);
    return LocalDateTime.of(
            number(parts, 1),
            number(parts, 2),
            number(parts, 3),
            number(parts, 4),
            number(parts, 5),
            number(parts, 6))
        .toInstant(offset == null || offset.isEmpty() ? ZoneOffset.UTC : ZoneOffset.of(offset))
        .plusMillis(millis);
  }

  private static int number(Matcher parts, int group) {
    String digits = parts.group(group);
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
