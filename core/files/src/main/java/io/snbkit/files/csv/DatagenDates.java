package io.snbkit.files.csv;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.DateTimeException;
import java.time.LocalDate;

/** Parses Datagen's own spellings of a date, eight bytes at a time. */
public final class DatagenDates {
  /** This stands for any other text, which is left to {@link Dates}. */
  public static final long UNUSUAL = Long.MIN_VALUE;

  private static final int MILLIS_LENGTH = 13;

  // A 9 stands for any digit.
  private static final String SHAPE = "9999-99-99T99:99:99.999+0000";
  private static final String SPARK_SHAPE = "9999-99-99T99:99:99.999+00:00";

  private static final Part MONTH = Part.at(SHAPE, 0);
  private static final Part MINUTE = Part.at(SHAPE, 8);
  private static final Part SECOND = Part.at(SHAPE, 16);
  private static final Part ZONE = Part.at(SHAPE, 20);
  private static final Part SPARK_ZONE = Part.at(SPARK_SHAPE, 21);

  /** Eight bytes of the shape: the least that each may be, and by how much it may differ. */
  private record Part(int offset, long least, long limits) {
    static Part at(String shape, int offset) {
      long most = AsciiBytes.word(shape.getBytes(US_ASCII), offset);
      long least = AsciiBytes.word(shape.replace('9', '0').getBytes(US_ASCII), offset);
      return new Part(offset, least, most - least);
    }

    /** Returns the part's pairs of digits, or a negative number if it has another shape. */
    long pairs(byte[] text, int from) {
      long digits = AsciiBytes.word(text, from + offset) ^ least;
      return AsciiBytes.exceeds(digits, limits) ? -1 : AsciiBytes.pairs(digits);
    }
  }

  private DatagenDates() {}

  /** Returns the milliseconds since 1970, or {@link #UNUSUAL}. */
  public static long millis(byte[] text, int from, int to) {
    if (to - from == MILLIS_LENGTH) {
      long millis = AsciiBytes.digits(text, from, to);
      return millis < 0 ? UNUSUAL : millis;
    }
    if (to - from == SPARK_SHAPE.length()) {
      return fromText(text, from, SPARK_ZONE);
    }
    return to - from == SHAPE.length() ? fromText(text, from, ZONE) : UNUSUAL;
  }

  private static long fromText(byte[] text, int from, Part zone) {
    long month = MONTH.pairs(text, from);
    long minute = MINUTE.pairs(text, from);
    long second = SECOND.pairs(text, from);
    int hours = pair(minute, 3);
    int minutes = pair(minute, 6);
    int seconds = pair(second, 1);
    if ((month | minute | second | zone.pairs(text, from)) < 0
        || hours > 23
        || minutes > 59
        || seconds > 59) {
      return UNUSUAL;
    }
    try {
      long days =
          LocalDate.of(pair(month, 0) * 100 + pair(month, 2), pair(month, 5), pair(minute, 0))
              .toEpochDay();
      int millis = pair(second, 4) * 10 + pair(second, 6) / 10;
      return (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000 + millis;
    } catch (DateTimeException e) {
      return UNUSUAL;
    }
  }

  private static int pair(long pairs, int position) {
    return (int) (pairs >>> (position * Byte.SIZE)) & 0xFF;
  }
}
