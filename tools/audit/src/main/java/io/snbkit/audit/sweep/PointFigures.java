package io.snbkit.audit.sweep;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.ResultsLog;
import io.snbkit.driver.formats.results.Statistics;
import io.snbkit.results.Percentiles;
import io.snbkit.results.json.SweepJson;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * Sums up the runner's log by reads and by updates. Unthrottled readers and writers end at
 * different times, so each side's rate is taken over its own span, and the slower does not hide the
 * other.
 */
final class PointFigures {
  private static final int DIGITS = 3;
  private static final int LINES_PER_UPDATE = 1 << 16;
  private static final String STEP = "Reading the log, lines";

  final Side all = new Side();
  final Side reads = new Side();
  final Side updates = new Side();

  static final class Side {
    private final Histogram micros = new Histogram(DIGITS);
    private long firstStartMicros = Long.MAX_VALUE;
    private long lastEndMicros;

    private void add(long startMillis, long durationMicros) {
      micros.recordValue(durationMicros);
      firstStartMicros = Math.min(firstStartMicros, startMillis * 1000);
      lastEndMicros = Math.max(lastEndMicros, startMillis * 1000 + durationMicros);
    }

    SweepJson.@Nullable Calls json() {
      long count = micros.getTotalCount();
      if (count == 0) {
        return null;
      }
      // The log has its starts in whole milliseconds.
      double seconds = Math.max(1000, lastEndMicros - firstStartMicros) / 1e6;
      return new SweepJson.Calls(
          count,
          seconds,
          Math.round(100 * count / seconds) / 100.0,
          Math.round(100 * micros.getMean()) / 100.0,
          percentile(50),
          percentile(99),
          percentile(99.9),
          (double) micros.getMaxValue());
    }

    private @Nullable Double percentile(double percent) {
      return Percentiles.hasEnoughCalls(micros.getTotalCount(), percent)
          ? (Double) (double) Statistics.percentile(micros, percent)
          : null;
    }
  }

  void read(Path log, Progress progress) {
    new ResultsLog(log, true)
        .read(
            (type, due, start, duration, simulated) -> {
              all.add(start, duration);
              (type.kind() == OperationType.Kind.UPDATE ? updates : reads).add(start, duration);
              if (all.micros.getTotalCount() % LINES_PER_UPDATE == 0) {
                progress.update(STEP, all.micros.getTotalCount(), Progress.UNKNOWN);
              }
            });
    progress.update(STEP, 0, 0);
  }
}
