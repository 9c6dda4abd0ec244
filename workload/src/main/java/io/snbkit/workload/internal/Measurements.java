package io.snbkit.workload.internal;

import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.operation.OperationType;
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
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Records a phase: histograms in memory, and each operation in the driver's results log. Threads
 * gather their operations apart and hand them over in batches, so that they seldom meet at a lock.
 */
final class Measurements implements AutoCloseable {
  private static final String HEADER =
      "operation_type|scheduled_start_time|actual_start_time|execution_duration_MICROSECONDS|result_code|original_start_time\n";
  private static final int BATCH = 512;
  private static final long NANOS_PER_MILLI = 1_000_000;

  final Map<OperationType, Timings> timings = new EnumMap<>(OperationType.class);
  private final Path file;
  private final OutputStream log;
  private final List<Batch> batches = new CopyOnWriteArrayList<>();
  // What to add to System.nanoTime to get the nanoseconds since 1970.
  private final long epochOffset =
      ChronoUnit.NANOS.between(Instant.EPOCH, Instant.now()) - System.nanoTime();
  private long count;
  private long late;
  private long firstStart = Long.MAX_VALUE;
  private long lastEnd;
  private boolean closed;

  Measurements(Path file) {
    this.file = file;
    try {
      Files.writeString(file, HEADER);
      log = Files.newOutputStream(file, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  /** For one thread. */
  Crew.Listener newListener() {
    Batch batch = new Batch();
    batches.add(batch);
    return batch;
  }

  /**
   * Takes what the threads have gathered. The log is in order of completion to within these calls.
   */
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
      if (start - due >= Timings.LATE_MILLIS * NANOS_PER_MILLI) {
        late++;
        own.late++;
        own.excessive +=
            start / NANOS_PER_MILLI - due / NANOS_PER_MILLI > Timings.LATE_MILLIS ? 1 : 0;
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

  /** In nanoseconds since 1970. */
  synchronized long firstStart() {
    return count == 0 ? System.nanoTime() + epochOffset : firstStart;
  }

  /** From the first start to the last end. */
  synchronized Duration duration() {
    return Duration.ofNanos(count == 0 ? 0 : lastEnd - firstStart);
  }

  /** An answer that comes after this is dropped, so that the log and the sums agree. */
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
  private final class Batch implements Crew.Listener {
    final LogLines lines = new LogLines(BATCH);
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
