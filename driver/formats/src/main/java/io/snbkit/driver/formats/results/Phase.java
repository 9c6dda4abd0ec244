package io.snbkit.driver.formats.results;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.mix.Punctuality;
import io.snbkit.results.OperationTimes;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;

/**
 * What the log of a warm-up or a measurement holds, or without the log its summary.
 *
 * @param duration the time from the first start to the last end
 * @param unit the unit of the log's durations
 * @param driverLate how many operations were late by the driver's own rule
 * @param early whether any operation started before its time, which happens only without a schedule
 * @param simulated where the operations lie in the simulation
 */
public record Phase(
    Instant start,
    Duration duration,
    TimeUnit unit,
    Map<OperationType, OperationTimes> operations,
    long driverLate,
    boolean early,
    Simulated simulated,
    Timeline timeline,
    Source source) {
  /**
   * The file from which a phase was read.
   *
   * @param statedThroughput present only for a summary. That has no delays, no timeline and no
   *     simulated times, so those parts of its phase are empty and must not be shown.
   * @param torn whether the log's last line was cut short
   * @param notes sentences on what was left out of the file, or does not fit
   */
  public record Source(OptionalDouble statedThroughput, boolean torn, List<String> notes) {
    public static final Source WHOLE_LOG = log(false, List.of());

    static Source log(boolean torn, List<String> notes) {
      return new Source(OptionalDouble.empty(), torn, notes);
    }

    static Source summary(double throughput, List<String> notes) {
      return new Source(OptionalDouble.of(throughput), false, notes);
    }
  }

  /** Simulated times in milliseconds since 1970. Each is 0 if the log has no such operation. */
  public record Simulated(long first, long lastRead, long lastUpdate) {
    public long span() {
      return Math.max(lastRead, lastUpdate) - first;
    }
  }

  public boolean hasLog() {
    return source.statedThroughput().isEmpty();
  }

  /** Returns the start, unless nothing ran or a summary does not state it. */
  public Optional<Instant> knownStart() {
    return Optional.of(start).filter(Instant.EPOCH::isBefore);
  }

  public boolean torn() {
    return source.torn();
  }

  public long count(OperationType type) {
    OperationTimes result = operations.get(type);
    return result == null ? 0 : result.count();
  }

  public long count(OperationType.Kind kind) {
    return kind.types().stream().mapToLong(this::count).sum();
  }

  public Punctuality punctuality() {
    return Punctuality.of(operations, OperationTimes::count, OperationTimes::late);
  }

  public long total() {
    return punctuality().total();
  }

  public long late(OperationType.Kind kind) {
    return kind.types().stream()
        .map(operations::get)
        .filter(Objects::nonNull)
        .mapToLong(OperationTimes::late)
        .sum();
  }

  public long late() {
    return punctuality().late();
  }

  public long surplusShortReads() {
    return punctuality().surplusShortReads();
  }

  public double throughput() {
    return source.statedThroughput().orElse(Statistics.perSecond(total(), duration));
  }

  public double onTimeShare() {
    return punctuality().onTimeShare();
  }

  public String onTimeText() {
    return Figures.share(total() - late(), total());
  }

  public boolean isOnTime() {
    return punctuality().isOnTime();
  }

  /** Judges as {@link #isOnTime} does, but counts a kind that falls behind as wholly late. */
  public boolean staysOnTime() {
    return AuditLimits.isOnTime(
        Arrays.stream(OperationType.Kind.values())
            .mapToLong(kind -> timeline.fallsBehind(kind) ? count(kind) : late(kind))
            .sum(),
        total());
  }

  /** Returns how many threads were in a call of this type, on average. */
  public double busyThreads(OperationType type) {
    OperationTimes result = operations.get(type);
    return result == null
        ? 0
        : result.service().mean() * result.count() / 1e3 / Math.max(1, duration.toMillis());
  }
}
