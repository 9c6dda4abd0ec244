package io.snbkit.workload;

import io.snbkit.driver.formats.mix.Punctuality;
import io.snbkit.driver.formats.results.Statistics;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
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
 * @param scaleFactor the scale factor whose frequencies were used; empty for a custom mix
 * @param timeCompressionRatio empty if the run was unthrottled, or had a custom mix
 * @param duration the time from the first call to the last answer
 * @param operations the types that ran
 * @param warnings how the run departs from the benchmark's mix
 * @param failure what ended the run early
 * @param counts how many operations each phase was to run and has run, with the measurement last
 * @param customMix empty if the run had the benchmark's mix
 */
public record WorkloadResult(
    String scaleFactor,
    OptionalDouble timeCompressionRatio,
    int readers,
    int writers,
    Duration duration,
    Map<OperationType, OperationResult> operations,
    List<String> warnings,
    Optional<SnbException> failure,
    List<PhaseCount> counts,
    Optional<CustomMix> customMix) {
  public WorkloadResult {
    operations = Collections.unmodifiableMap(new TreeMap<>(operations));
    warnings = List.copyOf(warnings);
    counts = List.copyOf(counts);
  }

  /** Makes the result of a run of the benchmark's mix. */
  public WorkloadResult(
      String scaleFactor,
      OptionalDouble timeCompressionRatio,
      int readers,
      int writers,
      Duration duration,
      Map<OperationType, OperationResult> operations,
      List<String> warnings,
      Optional<SnbException> failure,
      List<PhaseCount> counts) {
    this(
        scaleFactor,
        timeCompressionRatio,
        readers,
        writers,
        duration,
        operations,
        warnings,
        failure,
        counts,
        Optional.empty());
  }

  /** Tells whether the run had a schedule, from a time compression ratio or from a rate. */
  public boolean scheduled() {
    return timeCompressionRatio.isPresent()
        || customMix.filter(mix -> mix.rate().isPresent()).isPresent();
  }

  private Punctuality punctuality() {
    return Punctuality.of(operations, OperationResult::count, OperationResult::late);
  }

  public long total() {
    return punctuality().total();
  }

  public long late() {
    return punctuality().late();
  }

  /** Returns the operations a second. */
  public double throughput() {
    return Statistics.perSecond(total(), duration);
  }

  /**
   * Returns a share from 0 to 1. It says little about an unthrottled run, in which an operation is
   * due as soon as a thread is free.
   */
  public double onTimeShare() {
    return punctuality().onTimeShare();
  }

  /**
   * A run on a schedule fails if less than 95% of it was on time. Short reads beyond the
   * benchmark's share do not count towards that, except in a custom mix. No answer is checked.
   */
  public Verdict verdict() {
    if (failure.isPresent() || total() == 0) {
      return Verdict.INCONCLUSIVE;
    }

    boolean onTime =
        customMix.isPresent() ? punctuality().isOnTime() : punctuality().isOnTimeWithoutSurplus();
    return scheduled() && !onTime ? Verdict.FAIL : Verdict.PASS;
  }

  /** Says why there is no verdict. */
  public List<String> doubts() {
    return failure.map(SnbException::getMessage).stream().toList();
  }
}
