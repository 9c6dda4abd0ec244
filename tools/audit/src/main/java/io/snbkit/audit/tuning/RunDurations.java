package io.snbkit.audit.tuning;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How long the two phases of a run are to take. */
public record RunDurations(Duration warmup, Duration window) {
  private static final Duration LONGEST = Duration.ofDays(7);
  private static final Pattern PART =
      Pattern.compile(
          "\\G *([0-9]{1,9}(?:[.,][0-9]{1,2})?)"
              + " *(h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z]) *");

  public RunDurations {
    if (window.isZero() || warmup.plus(window).compareTo(LONGEST) > 0) {
      throw new InvalidArgumentException(
          "the window must be longer than 0, and with the warm-up at most 7 days");
    }
  }

  /**
   * Parses forms like {@code 90s}, {@code 32 min}, {@code 2h5m}, {@code 1.5h} and {@code 2:05:00}.
   */
  public static Duration parse(String typed) {
    String text =
        typed
            .strip()
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^pt|^0$", "0s")
            .replaceFirst("^([0-9]+):([0-5][0-9]):([0-5][0-9])$", "$1h$2m$3s");
    double seconds = 0;
    int end = 0;
    for (Matcher part = PART.matcher(text); part.find(); end = part.end()) {
      seconds +=
          Double.parseDouble(part.group(1).replace(',', '.'))
              * Math.pow(60, "smh".indexOf(part.group(2).charAt(0)));
    }
    if (end == 0 || end < text.length()) {
      throw new InvalidArgumentException(
          Display.value(typed)
              + " is no duration; give it with its unit, such as 90s, 32m or 2h5m");
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }

  Duration total() {
    return warmup.plus(window);
  }
}
