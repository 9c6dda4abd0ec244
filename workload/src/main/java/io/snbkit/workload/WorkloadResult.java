package io.snbkit.workload;

import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.internal.AuditLimits;
import io.snbkit.workload.internal.MixDepartures;
import io.snbkit.workload.internal.Timings;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * The measured part of a run, without its warm-up.
 *
 * @param scaleFactor the one whose frequencies were used
 * @param timeCompressionRatio empty if the run was flat out
 * @param duration from the first call to the last answer
 * @param operations the types that ran
 * @param warnings how the run departs from the benchmark's mix
 * @param failure what ended the run early
 */
public record WorkloadResult(
    String scaleFactor,
    OptionalDouble timeCompressionRatio,
    int readers,
    int writers,
    Duration duration,
    Map<OperationType, OperationResult> operations,
    List<String> warnings,
    Optional<SnbException> failure) {
  public WorkloadResult {
    operations = Collections.unmodifiableMap(new TreeMap<>(operations));
    warnings = List.copyOf(warnings);
  }

  public long total() {
    return operations.values().stream().mapToLong(OperationResult::count).sum();
  }

  public long late() {
    return operations.values().stream().mapToLong(OperationResult::late).sum();
  }

  /** Operations a second. */
  public double throughput() {
    return Timings.perSecond(total(), duration);
  }

  /** From 0 to 1. Flat out, an operation is due when a thread is free, so this says little. */
  public double onTimeShare() {
    return total() == 0 ? 0 : (double) (total() - late()) / total();
  }

  /**
   * A run on a schedule fails if less than 95% of it was on time. Short reads beyond the
   * benchmark's share do not count towards that. No answer is checked.
   */
  public Verdict verdict() {
    if (failure.isPresent() || total() == 0) {
      return Verdict.INCONCLUSIVE;
    }
    long counted = total() - MixDepartures.surplusShortReads(operations);
    return timeCompressionRatio.isPresent() && !AuditLimits.isOnTime(late(), counted)
        ? Verdict.FAIL
        : Verdict.PASS;
  }

  /** Why there is no verdict. */
  public List<String> doubts() {
    return failure.map(SnbException::getMessage).stream().toList();
  }
}
