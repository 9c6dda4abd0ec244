package io.snbkit.driver.formats.results;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.mix.Punctuality;
import io.snbkit.files.TextFiles;
import io.snbkit.results.OperationTimes;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** Sums up a results log in one pass, in a memory that does not grow with its length. */
public final class LogReader {
  // These two limits are the driver's, so that the percentiles equal those that it reports.
  private static final int SERVICE_DIGITS = 4;
  private static final Duration LONGEST_SERVICE = Duration.ofMinutes(90);
  private static final int DELAY_DIGITS = 3;
  private static final int LINES_PER_UPDATE = 1 << 16;

  private final TimeUnit unit;
  private final long longestService;
  private final Progress progress;
  private final Map<OperationType, TypeTimes> byType = new EnumMap<>(OperationType.class);
  private final Timeline timeline = new Timeline();
  private long lines;
  private long firstStart = Long.MAX_VALUE;
  private long lastEnd;
  private long driverLate;
  private boolean early;
  private long firstSimulated = Long.MAX_VALUE;
  private long lastRead;
  private long lastUpdate;

  private static final class TypeTimes {
    final Histogram service = new Histogram(SERVICE_DIGITS);
    final Histogram delayMillis = new Histogram(DELAY_DIGITS);
    long late;
  }

  private LogReader(TimeUnit unit, Progress progress) {
    this.unit = unit;
    this.progress = progress;
    longestService = unit.convert(LONGEST_SERVICE);
  }

  public static Phase read(Path file, Progress progress) {
    if (TextFiles.isEmpty(file)) {
      // The driver was stopped before it had written out its first lines.
      ResultsLog.requireWholeIfWarmup(file, 0);
      return nothing();
    }
    ResultsLog log = new ResultsLog(file, true);
    LogReader reader = new LogReader(log.unit(), progress);
    return reader.phase(log.read(reader::add));
  }

  /** Returns a phase that ended before it had logged anything. */
  public static Phase nothing() {
    return new LogReader(TimeUnit.MICROSECONDS, Progress.NONE).phase(Phase.Source.WHOLE_LOG);
  }

  private void add(OperationType type, long due, long start, long service, long simulated) {
    TypeTimes times = byType.computeIfAbsent(type, unused -> new TypeTimes());
    long delay = Math.max(0, start - due);
    times.service.recordValue(Math.min(service, longestService));
    times.delayMillis.recordValue(delay);
    times.late += Punctuality.isLate(delay) ? 1 : 0;
    driverLate += Punctuality.isLateForDriver(delay) ? 1 : 0;
    early |= start < due;
    firstStart = Math.min(firstStart, start);
    lastEnd = Math.max(lastEnd, start + unit.toMillis(service));
    timeline.add(start, type.kind(), delay);
    if (simulated > 0) {
      firstSimulated = Math.min(firstSimulated, simulated);
      if (type.kind() == OperationType.Kind.UPDATE) {
        lastUpdate = Math.max(lastUpdate, simulated);
      } else {
        lastRead = Math.max(lastRead, simulated);
      }
    }
    if (++lines % LINES_PER_UPDATE == 0) {
      progress.update("Reading the log, lines", lines, Progress.UNKNOWN);
    }
  }

  private Phase phase(Phase.Source source) {
    progress.update("Reading the log, lines", lines, lines);
    timeline.finish(lines);
    Map<OperationType, OperationTimes> operations = new EnumMap<>(OperationType.class);
    byType.forEach(
        (type, times) ->
            operations.put(
                type,
                new OperationTimes(
                    times.service.getTotalCount(),
                    times.late,
                    Statistics.distribution(times.service, unit.toNanos(1) / 1e3),
                    Statistics.distribution(times.delayMillis, 1e3))));
    return new Phase(
        Instant.ofEpochMilli(lines == 0 ? 0 : firstStart),
        Duration.ofMillis(lines == 0 ? 0 : Math.max(1, lastEnd - firstStart)),
        unit,
        operations,
        driverLate,
        early,
        new Phase.Simulated(
            firstSimulated == Long.MAX_VALUE ? 0 : firstSimulated, lastRead, lastUpdate),
        timeline,
        source);
  }
}
