package io.snbkit.workload.internal;

import io.snbkit.workload.Latency;
import io.snbkit.workload.OperationResult;
import java.time.Duration;
import java.util.function.DoubleUnaryOperator;
import org.HdrHistogram.Histogram;

/** The waiting and the service times of one type of operation, in nanoseconds. */
public final class Timings {
  public static final long LATE_MILLIS = 1000;
  private static final int SIGNIFICANT_DIGITS = 3;

  /** From when it was due until it was sent. */
  final Histogram waiting = new Histogram(SIGNIFICANT_DIGITS);

  /** From then until the answer. */
  final Histogram service = new Histogram(SIGNIFICANT_DIGITS);

  /** By the specification's rule: a wait of one second or more. */
  long late;

  /** By the driver's rule: more than a second between the two times in the log. */
  long excessive;

  public static double perSecond(long count, Duration time) {
    return time.isZero() ? 0 : count * 1e9 / time.toNanos();
  }

  OperationResult result() {
    return new OperationResult(
        service.getTotalCount(), late, latency(service, 1e-3), latency(waiting, 1e-3));
  }

  /** Each of the histogram's values stands for so many microseconds. */
  public static Latency latency(Histogram times, double micros) {
    DoubleUnaryOperator scaled = value -> Math.round(value * micros * 1e3) / 1e3;
    return new Latency(
        scaled.applyAsDouble(times.getMean()),
        scaled.applyAsDouble((double) times.getMinValue()),
        scaled.applyAsDouble((double) percentile(times, 50)),
        scaled.applyAsDouble((double) percentile(times, 90)),
        scaled.applyAsDouble((double) percentile(times, 95)),
        scaled.applyAsDouble((double) percentile(times, 99)),
        scaled.applyAsDouble((double) percentile(times, 99.9)),
        scaled.applyAsDouble((double) times.getMaxValue()),
        scaled.applyAsDouble(times.getStdDeviation()));
  }

  /** At the nearest rank, as the driver's older HdrHistogram has it. Newer ones round up. */
  static long percentile(Histogram times, double percent) {
    long count = Math.max(1, times.getTotalCount());
    long rank = Math.max(1, (long) (percent / 100 * count + 0.5));
    return times.getValueAtPercentile(100 * (rank - 0.5) / count);
  }
}
