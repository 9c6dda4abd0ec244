package io.snbkit.driver.formats.mix;

import java.time.Duration;

/** What the specification asks of a run that is to be audited. */
public final class AuditLimits {
  private static final Duration SHORTEST_WARMUP = Duration.ofMinutes(30);
  private static final Duration LONGEST_WARMUP = Duration.ofMinutes(35);
  public static final Duration SHORTEST_WINDOW = Duration.ofHours(2);
  private static final Duration LONGEST_WINDOW = Duration.ofMinutes(135);
  public static final double SMALLEST_RATIO = 0.001;
  public static final ScaleFactor SMALLEST_SCALE_FACTOR = ScaleFactor.SF30;
  public static final long VALIDATED_OPERATIONS = 100_000;

  /** The specification crashes a repeat of the run "close to 2 hours" into it. */
  public static final Duration SHORTEST_LOAD_BEFORE_CRASH = Duration.ofMinutes(110);

  /** LDBC's reference implementations use this short read dissipation. */
  public static final double DISSIPATION = 0.2;

  public static final int ON_TIME_PERCENT = 95;

  /** An operation is late if it starts this long after it was due. */
  public static final long LATE_MILLIS = 1000;

  private AuditLimits() {}

  public static boolean isOnTime(long late, long total) {
    return 100 * (total - late) >= ON_TIME_PERCENT * total;
  }

  /** Tells whether a graph is of scale factor 10, which loads about 90% of its 73,000 persons. */
  public static boolean isValidationScale(long persons) {
    return persons >= 64_000 && persons <= 67_000;
  }

  public static boolean isWarmup(Duration time) {
    return time.compareTo(SHORTEST_WARMUP) >= 0 && time.compareTo(LONGEST_WARMUP) <= 0;
  }

  public static boolean isWindow(Duration time) {
    return time.compareTo(SHORTEST_WINDOW) >= 0 && time.compareTo(LONGEST_WINDOW) <= 0;
  }
}
