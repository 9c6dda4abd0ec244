package io.snbkit.sdk.text;

import io.snbkit.sdk.operation.OperationType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Formats numbers for people, whatever the locale. */
public final class Figures {
  private Figures() {}

  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  public static String decimal(double value, int places) {
    return String.format(Locale.ROOT, "%,." + places + "f", value);
  }

  /** Formats a number with no exponent and no trailing zeros, as a property file takes it. */
  public static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** Formats a share rounded down, so that one just short of a rule does not seem to meet it. */
  public static String share(long part, long whole) {
    return share(part, whole, RoundingMode.DOWN);
  }

  /** Formats a share rounded up, so that one just over a limit does not seem to keep it. */
  public static String shareRoundedUp(long part, long whole) {
    return share(part, whole, RoundingMode.UP);
  }

  private static String share(long part, long whole, RoundingMode rounding) {
    return BigDecimal.valueOf(100 * part)
            .divide(BigDecimal.valueOf(Math.max(1, whole)), 2, rounding)
        + "%";
  }

  /** Rounds to one place, or to as many as keep the value on its side of each limit. */
  public static BigDecimal apartFrom(double value, double... limits) {
    BigDecimal exact = BigDecimal.valueOf(value);
    for (int places = 1; ; places++) {
      BigDecimal rounded = exact.setScale(places, RoundingMode.HALF_UP);
      if (Arrays.stream(limits)
          .mapToObj(BigDecimal::valueOf)
          .allMatch(limit -> rounded.compareTo(limit) == exact.compareTo(limit))) {
        return rounded;
      }
    }
  }

  public static String percent(double share) {
    return decimal(100 * share, Math.abs(share) < 0.1 ? 1 : 0) + "%";
  }

  public static String micros(double micros) {
    return decimal(micros, micros < 100 && micros != Math.rint(micros) ? 1 : 0);
  }

  /** Formats a time as in {@code 3.69 s}, {@code 32 min 5 s} or {@code 2 h 0 min 23 s}. */
  public static String duration(Duration time) {
    if (time.toMinutes() == 0) {
      return plain(time.toMillis() / 1000.0) + " s";
    }
    return (time.toHours() > 0 ? time.toHours() + " h " : "")
        + "%s min %s s".formatted(time.toMinutesPart(), time.toSecondsPart());
  }

  public static String names(Collection<OperationType> types) {
    return types.stream().sorted().map(OperationType::name).collect(Collectors.joining(", "));
  }

  public static String name(OperationType.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + "s";
  }

  public static String capitalised(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  public static String significant(double value, int digits) {
    return plain(BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue());
  }

  /** Puts a number before the form of a noun that fits it. */
  public static String counted(long count, String one, String several) {
    return count + " " + (count == 1 ? one : several);
  }

  /** Does the same for a noun whose plural adds an s. */
  public static String counted(long count, String noun) {
    return counted(count, noun, noun + "s");
  }
}
