package io.snbkit.workload.internal;

import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.Map;

/** Records a phase: histograms in memory, and each operation in the driver's results log. */
final class Measurements implements Crew.Listener, AutoCloseable {
  private static final String HEADER =
      "operation_type|scheduled_start_time|actual_start_time|execution_duration_MICROSECONDS|result_code|original_start_time\n";
  private static final int BUFFER_CHARS = 1 << 16;
  private static final long NANOS_PER_MILLI = 1_000_000;

  final Map<OperationType, Timings> timings = new EnumMap<>(OperationType.class);
  private final Path file;
  private final OutputStream log;
  private final StringBuilder lines = new StringBuilder(HEADER);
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
      log = Files.newOutputStream(file);
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  @Override
  public synchronized void completed(
      OperationType type, long due, long start, long end, int rows, long simulatedTime) {
    if (closed) {
      return;
    }
    long dueMillis = (due + epochOffset) / NANOS_PER_MILLI;
    long startMillis = (start + epochOffset) / NANOS_PER_MILLI;
    Timings own = timings.computeIfAbsent(type, key -> new Timings());
    own.waiting.recordValue(start - due);
    own.service.recordValue(end - start);
    if (start - due >= Timings.LATE_MILLIS * NANOS_PER_MILLI) {
      late++;
      own.late++;
      own.excessive += startMillis - dueMillis > Timings.LATE_MILLIS ? 1 : 0;
    }
    count++;
    firstStart = Math.min(firstStart, start + epochOffset);
    lastEnd = Math.max(lastEnd, end + epochOffset);
    lines
        .append(type.driverClassName())
        .append('|')
        .append(dueMillis)
        .append('|')
        .append(startMillis)
        .append('|');
    lines
        .append((end - start) / 1000)
        .append('|')
        .append(rows)
        .append('|')
        .append(simulatedTime)
        .append('\n');
    if (lines.length() >= BUFFER_CHARS) {
      flush();
    }
  }

  private void flush() {
    try {
      log.write(lines.toString().getBytes(StandardCharsets.ISO_8859_1));
      lines.setLength(0);
    } catch (IOException e) {
      closed = true;
      throw TextFiles.unwritable(file, e);
    }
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
  public synchronized void close() {
    try (log) {
      if (!closed) {
        closed = true;
        flush();
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }
}
