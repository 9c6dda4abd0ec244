package io.snbkit.bi.report;

import io.snbkit.report.page.Section.Cell;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Converts and shows times in seconds, the unit of LDBC's files. */
final class Seconds {
  static final double HOUR = 3600;

  private Seconds() {}

  /** Rounds to microseconds, so that decimal times which add up to an hour are an hour. */
  static Duration duration(double seconds) {
    return Duration.ofNanos(Math.round(Math.rint(seconds * 1e6) * 1e3));
  }

  static String text(double seconds) {
    return Figures.duration(duration(seconds));
  }

  static @Nullable Double orNull(OptionalDouble seconds) {
    return seconds.isPresent() ? seconds.getAsDouble() : null;
  }

  /** Shows milliseconds, as a disclosure report does. */
  static Cell cell(OptionalDouble seconds) {
    return seconds.isPresent() ? cell(seconds.getAsDouble()) : Cell.MISSING_NUMBER;
  }

  static Cell cell(double seconds) {
    return Cell.decimal(seconds, 3);
  }
}
