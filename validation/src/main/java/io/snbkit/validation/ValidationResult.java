package io.snbkit.validation;

import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Holds what a validation or a comparison found. */
public final class ValidationResult {
  /**
   * Counts the lines of one operation type.
   *
   * @param checked the lines that were judged, rightly answered or not
   * @param inconclusive the lines that differ after an update that the backend did not apply or, in
   *     a comparison, that the expected side did not answer
   */
  public record Coverage(long checked, long mismatched, long notImplemented, long inconclusive) {
    Coverage plus(Coverage other) {
      return new Coverage(
          checked + other.checked,
          mismatched + other.mismatched,
          notImplemented + other.notImplemented,
          inconclusive + other.inconclusive);
    }
  }

  /**
   * Says what the run's options left untested.
   *
   * @param without the types that were left out
   * @param lines the chosen lines, as in {@code 17,40-45}, or the empty text for all of them
   * @param stoppedAt the line of the mismatch at which the run was told to stop
   * @param lastLine the last line of a whole run
   */
  public record Scope(
      Set<OperationType> without, String lines, OptionalLong stoppedAt, long lastLine) {}

  /**
   * Counts the reads that were sent again at once, after the last line.
   *
   * @param readers how many were sent at once, or 1 if the backend takes one call at a time
   * @param reads how many answers were judged, of the same line too
   */
  public record Overlap(int readers, long reads, int types) {}

  private final Scope scope;
  private final Optional<Overlap> overlap;
  private final Map<OperationType, Coverage> coverage;
  private final List<Mismatch> mismatches;
  private final List<DataCause> dataCauses;
  private final List<String> doubts;
  private final Duration duration;

  ValidationResult(
      Map<OperationType, Coverage> coverage,
      List<Mismatch> mismatches,
      List<DataCause> dataCauses,
      List<String> doubts,
      Duration duration,
      Scope scope,
      Optional<Overlap> overlap) {
    this.overlap = overlap;
    this.scope = scope;
    this.coverage = Collections.unmodifiableMap(new EnumMap<>(coverage));
    this.mismatches = List.copyOf(mismatches);
    this.dataCauses = List.copyOf(dataCauses);
    this.doubts = List.copyOf(doubts);
    this.duration = duration;
  }

  /** A pass needs at least one checked line, no mismatch and no doubt. */
  public Verdict verdict() {
    if (!mismatches.isEmpty() || !dataCauses.isEmpty()) {
      return Verdict.FAIL;
    }
    return doubts.isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }

  public long checked() {
    return coverage.values().stream().mapToLong(Coverage::checked).sum();
  }

  /** Returns the counts of all 29 types, in the order of {@link OperationType}. */
  public Map<OperationType, Coverage> coverage() {
    return coverage;
  }

  /** Returns the mismatches in the order of their lines. */
  public List<Mismatch> mismatches() {
    return mismatches;
  }

  /** Returns the ways in which the data, and not the backend, causes mismatches. */
  public List<DataCause> dataCauses() {
    return dataCauses;
  }

  /** Returns the mismatches that no {@link DataCause} explains. */
  public List<Mismatch> unexplainedMismatches() {
    Set<Long> explained = new HashSet<>();
    dataCauses.forEach(cause -> explained.addAll(cause.lines()));
    return mismatches.stream().filter(one -> !explained.contains(one.line())).toList();
  }

  /** Counts the mismatches that fit each known difference, for the differences that occur. */
  public Map<KnownDifference, Long> knownDifferences() {
    Map<KnownDifference, Long> counts = new EnumMap<>(KnownDifference.class);
    mismatches.forEach(
        mismatch ->
            mismatch.knownDifferences().forEach(known -> counts.merge(known, 1L, Long::sum)));
    return Collections.unmodifiableMap(counts);
  }

  /** Returns the reasons why the run does not prove the backend right, whatever the mismatches. */
  public List<String> doubts() {
    return doubts;
  }

  public Scope scope() {
    return scope;
  }

  /** Returns what {@link Validator#overlap} has covered, if the run came that far. */
  public Optional<Overlap> overlap() {
    return overlap;
  }

  public Duration duration() {
    return duration;
  }
}
