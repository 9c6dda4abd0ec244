package io.snbkit.workload.internal;

import io.snbkit.workload.Latency;
import io.snbkit.workload.OperationResult;
import java.time.Duration;
import org.HdrHistogram.Histogram;

/** The waiting and the service times of one type of operation, in nanoseconds. */
public final class Timings {
  static final long LATE_MILLIS = 1000;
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
    return new OperationResult(service.getTotalCount(), late, latency(service), latency(waiting));
  }

  private static Latency latency(Histogram nanos) {
    return new Latency(
        Math.round(nanos.getMean()) / 1e3,
        nanos.getMinValue() / 1e3,
        nanos.getValueAtPercentile(50) / 1e3,
        nanos.getValueAtPercentile(90) / 1e3,
        nanos.getValueAtPercentile(95) / 1e3,
        nanos.getValueAtPercentile(99) / 1e3,
        nanos.getValueAtPercentile(99.9) / 1e3,
        nanos.getMaxValue() / 1e3);
  }
}
