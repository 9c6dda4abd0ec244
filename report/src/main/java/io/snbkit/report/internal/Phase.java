package io.snbkit.report.internal;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.OperationResult;
import io.snbkit.workload.internal.AuditLimits;
import io.snbkit.workload.internal.Timings;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * What the log of a warm-up or a measurement holds.
 *
 * @param duration from the first start to the last end
 * @param unit that of the log's durations
 * @param driverLate how many waited for more than a second, where the rules count a second too
 * @param early whether any started before its time, which happens only without a schedule
 * @param simulated where the operations lie in the simulation
 * @param torn whether the last line was cut short
 */
public record Phase(
    Instant start,
    Duration duration,
    TimeUnit unit,
    Map<OperationType, OperationResult> operations,
    long driverLate,
    boolean early,
    Simulated simulated,
    Timeline timeline,
    boolean torn) {
  /** Simulated times in milliseconds since 1970. Each is 0 if the log has no such operation. */
  public record Simulated(long first, long lastRead, long lastUpdate) {
    long span() {
      return Math.max(lastRead, lastUpdate) - first;
    }
  }

  public long count(OperationType type) {
    OperationResult result = operations.get(type);
    return result == null ? 0 : result.count();
  }

  public long count(OperationType.Kind kind) {
    return kind.types().stream().mapToLong(this::count).sum();
  }

  public long total() {
    return operations.values().stream().mapToLong(OperationResult::count).sum();
  }

  public long late(OperationType.Kind kind) {
    return kind.types().stream()
        .map(operations::get)
        .filter(Objects::nonNull)
        .mapToLong(OperationResult::late)
        .sum();
  }

  public long late() {
    return operations.values().stream().mapToLong(OperationResult::late).sum();
  }

  public double throughput() {
    return Timings.perSecond(total(), duration);
  }

  public double onTimeShare() {
    return total() == 0 ? 0 : (double) (total() - late()) / total();
  }

  public String onTimeText() {
    return Figures.share(total() - late(), total());
  }

  public boolean isOnTime() {
    return AuditLimits.isOnTime(late(), total());
  }

  /** As {@link #isOnTime}, but a kind that falls behind counts as wholly late. */
  public boolean staysOnTime() {
    return AuditLimits.isOnTime(
        Arrays.stream(OperationType.Kind.values())
            .mapToLong(kind -> timeline.fallsBehind(kind) ? count(kind) : late(kind))
            .sum(),
        total());
  }

  /** How many threads were in a call of this type, on average. */
  public double busyThreads(OperationType type) {
    OperationResult result = operations.get(type);
    return result == null
        ? 0
        : result.service().mean() * result.count() / 1e3 / Math.max(1, duration.toMillis());
  }
}
