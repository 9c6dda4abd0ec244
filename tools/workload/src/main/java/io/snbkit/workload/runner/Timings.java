package io.snbkit.workload.runner;

import io.snbkit.driver.formats.results.Statistics;
import io.snbkit.results.Distribution;
import io.snbkit.workload.Latency;
import io.snbkit.workload.OperationResult;
import org.HdrHistogram.Histogram;

/** The waiting and the service times of one type of operation, in nanoseconds. */
final class Timings {
  private static final int SIGNIFICANT_DIGITS = 3;

  /** An operation waits from the moment when it is due until it is sent. */
  final Histogram waiting = new Histogram(SIGNIFICANT_DIGITS);

  final Histogram service = new Histogram(SIGNIFICANT_DIGITS);

  long late;

  long lateForDriver;

  OperationResult result() {
    return new OperationResult(service.getTotalCount(), late, latency(service), latency(waiting));
  }

  private static Latency latency(Histogram nanos) {
    Distribution times = Statistics.distribution(nanos, 1e-3);
    return new Latency(
        times.mean(),
        times.min(),
        times.p50(),
        times.p90(),
        times.p95(),
        times.p99(),
        times.p999(),
        times.max(),
        times.stdDev());
  }
}
