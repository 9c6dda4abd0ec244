package io.snbkit.workload.runner;

import io.snbkit.driver.formats.mix.Punctuality;
import io.snbkit.driver.formats.results.ResultsLog;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.CustomMix;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/**
 * Records a phase: histograms in memory, and each operation in the driver's results log. Threads
 * gather their operations apart and hand them over in batches, so that they seldom meet at a lock.
 */
final class Measurements implements AutoCloseable {
  private static final int BATCH = 512;
  private static final long NANOS_PER_MILLI = 1_000_000;

  final Map<OperationType, Timings> timings = new EnumMap<>(OperationType.class);
  private final Path file;
  private final String lastField;
  private final OutputStream log;
  private final List<Batch> batches = new CopyOnWriteArrayList<>();
  // Adding this offset to System.nanoTime gives the nanoseconds since 1970.
  private final long epochOffset =
      ChronoUnit.NANOS.between(Instant.EPOCH, Instant.now()) - System.nanoTime();
  private long count;
  private long late;
  private long firstStart = Long.MAX_VALUE;
  private long lastEnd;
  private boolean closed;

  Measurements(Path file, Optional<CustomMix> mix) {
    lastField = mix.map(custom -> "|" + custom.id()).orElse("");
    this.file = file;
    try {
      TimeUnit unit = TimeUnit.MICROSECONDS;
      Files.writeString(
          file, mix.isPresent() ? ResultsLog.markedHeader(unit) : ResultsLog.header(unit));
      log = Files.newOutputStream(file, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  /** Returns a listener for one thread. */
  WorkerGroup.Listener newListener() {
    Batch batch = new Batch();
    batches.add(batch);
    return batch;
  }

  /** Takes what the threads have gathered. Between two such calls, the log's order is by thread. */
  void collect() {
    batches.forEach(Batch::handOver);
  }

  private synchronized void add(Batch batch) {
    if (closed) {
      return;
    }
    try {
      batch.lines.writeTo(log);
    } catch (IOException e) {
      closed = true;
      throw TextFiles.unwritable(file, e);
    }
    for (int i = 0; i < batch.size; i++) {
      long due = batch.dues[i];
      long start = batch.starts[i];
      Timings own = timings.computeIfAbsent(batch.types[i], key -> new Timings());
      own.waiting.recordValue(start - due);
      own.service.recordValue(batch.ends[i] - start);
      long loggedDelay = start / NANOS_PER_MILLI - due / NANOS_PER_MILLI;
      if (Punctuality.isLate(loggedDelay)) {
        late++;
        own.late++;
        own.lateForDriver += Punctuality.isLateForDriver(loggedDelay) ? 1 : 0;
      }
    }
    count += batch.size;
    firstStart = Math.min(firstStart, batch.starts[0]);
    lastEnd = Math.max(lastEnd, batch.ends[batch.size - 1]);
  }

  synchronized long count() {
    return count;
  }

  synchronized long late() {
    return late;
  }

  /** Returns the first start in nanoseconds since 1970. */
  synchronized long firstStart() {
    return count == 0 ? System.nanoTime() + epochOffset : firstStart;
  }

  /** Returns the time from the first start to the last end. */
  synchronized Duration duration() {
    return Duration.ofNanos(count == 0 ? 0 : lastEnd - firstStart);
  }

  /** Ends the log. An answer that comes later is dropped, so that the log and the sums agree. */
  @Override
  public void close() {
    try (log) {
      collect();
      synchronized (this) {
        closed = true;
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  /** One thread's latest operations, with their times in nanoseconds since 1970. */
  private final class Batch implements WorkerGroup.Listener {
    final LogLines lines = new LogLines(BATCH, lastField);
    final OperationType[] types = new OperationType[BATCH];
    final long[] dues = new long[BATCH];
    final long[] starts = new long[BATCH];
    final long[] ends = new long[BATCH];
    int size;

    @Override
    public synchronized void completed(
        OperationType type, long due, long start, long end, int rows, long simulatedTime) {
      types[size] = type;
      dues[size] = due + epochOffset;
      starts[size] = start + epochOffset;
      ends[size] = end + epochOffset;
      lines.add(
          type,
          dues[size] / NANOS_PER_MILLI,
          starts[size] / NANOS_PER_MILLI,
          (end - start) / 1000,
          rows,
          simulatedTime);
      if (++size == BATCH) {
        handOver();
      }
    }

    synchronized void handOver() {
      try {
        if (size > 0) {
          add(this);
        }
      } finally {
        size = 0;
        lines.clear();
      }
    }
  }
}
