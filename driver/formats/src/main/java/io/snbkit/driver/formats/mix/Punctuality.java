package io.snbkit.driver.formats.mix;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * The on-time rule for a run.
 *
 * @param surplusShortReads the short reads beyond the benchmark's share. They are almost never
 *     late, so counting them would let any run pass.
 */
public record Punctuality(long total, long late, long surplusShortReads) {
  private static final double DRIVER_ALLOWANCE = 0.05;

  public static <T> Punctuality of(
      Map<OperationType, T> ran, ToLongFunction<T> count, ToLongFunction<T> late) {
    ToLongFunction<OperationType.Kind> countOfKind =
        kind -> kind.types().stream().filter(ran::containsKey).map(ran::get).mapToLong(count).sum();
    long complexReads = countOfKind.applyAsLong(OperationType.Kind.COMPLEX_READ);
    long surplus =
        countOfKind.applyAsLong(OperationType.Kind.SHORT_READ)
            - MixDepartures.mostShortReads(complexReads, ran.keySet());
    return new Punctuality(
        ran.values().stream().mapToLong(count).sum(),
        ran.values().stream().mapToLong(late).sum(),
        complexReads == 0 ? 0 : Math.max(0, surplus));
  }

  /** The delay is the difference of the two times in the log, which are whole milliseconds. */
  public static boolean isLate(long delayMillis) {
    return delayMillis >= AuditLimits.LATE_MILLIS;
  }

  /** Unlike the specification, the driver lets a delay of exactly one second pass. */
  public static boolean isLateForDriver(long delayMillis) {
    return delayMillis > AuditLimits.LATE_MILLIS;
  }

  /** The driver allows a share of the configured count to be late, however many operations ran. */
  public static long allowedByDriver(long operationCount) {
    return Math.round(operationCount * DRIVER_ALLOWANCE);
  }

  public long counted() {
    return total - surplusShortReads;
  }

  /** Applies the specification's rule, which takes for granted that the mix is the benchmark's. */
  public boolean isOnTime() {
    return AuditLimits.isOnTime(late, total);
  }

  /** Applies the rule for a verdict that does not also check the mix. */
  public boolean isOnTimeWithoutSurplus() {
    return AuditLimits.isOnTime(late, counted());
  }

  /** Gives the figures on which {@link #isOnTimeWithoutSurplus} rests. */
  public String reason() {
    String figures =
        "%s of %s started 1 s or more late, and the rule of 95%% allows %s"
            .formatted(
                Figures.count(late),
                Figures.count(counted()),
                Figures.count(counted() * (100 - AuditLimits.ON_TIME_PERCENT) / 100));
    return surplusShortReads == 0
        ? figures
        : "%s (%s short reads beyond the benchmark's share do not count)"
            .formatted(figures, Figures.count(surplusShortReads));
  }

  /** Returns the share of all operations that was on time, from 0 to 1. */
  public double onTimeShare() {
    return total == 0 ? 0 : (double) (total - late) / total;
  }
}
