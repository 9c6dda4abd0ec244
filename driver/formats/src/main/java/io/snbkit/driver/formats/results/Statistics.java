package io.snbkit.driver.formats.results;

import io.snbkit.results.Distribution;
import java.time.Duration;
import java.util.function.DoubleUnaryOperator;
import org.HdrHistogram.Histogram;

/** Throughput and percentiles, computed as the LDBC driver computes them. */
public final class Statistics {
  private Statistics() {}

  public static double perSecond(long count, Duration time) {
    return time.isZero() ? 0 : count * 1e9 / time.toNanos();
  }

  /** Sums up a histogram in which one unit stands for {@code micros} microseconds. */
  public static Distribution distribution(Histogram times, double micros) {
    DoubleUnaryOperator scaled = value -> Math.round(value * micros * 1e3) / 1e3;
    return new Distribution(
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

  /** Takes the nearest rank, as the driver's older HdrHistogram does. Newer versions round up. */
  public static long percentile(Histogram times, double percent) {
    long count = Math.max(1, times.getTotalCount());
    long rank = Math.max(1, (long) (percent / 100 * count + 0.5));
    return times.getValueAtPercentile(100 * (rank - 0.5) / count);
  }
}
