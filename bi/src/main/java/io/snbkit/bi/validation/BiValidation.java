package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.sdk.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a BI validation has found.
 *
 * @param coverage the lines of each selected variant
 * @param faults what fails apart from the answers, such as a damaged file or a refused batch
 * @param strayLines damaged lines beyond those that a missing line accounts for
 * @param doubts why the run cannot pass, even without a mismatch
 * @param limits what was not tested
 * @param hints the likely causes of the mismatches, with their remedies
 * @param target null if two files were compared
 */
public record BiValidation(
    Map<Variant, Coverage> coverage,
    List<BiMismatch> mismatches,
    List<String> faults,
    int strayLines,
    List<String> doubts,
    List<String> limits,
    List<String> hints,
    @Nullable OnTarget target,
    Duration duration) {

  /**
   * The lines of one variant.
   *
   * @param checked the lines that were compared, with those that one side lacks
   */
  public record Coverage(long checked, long mismatched, long notImplemented) {
    static final Coverage NONE = new Coverage(0, 0, 0);

    Coverage plus(Coverage other) {
      return new Coverage(
          checked + other.checked,
          mismatched + other.mismatched,
          notImplemented + other.notImplemented);
    }
  }

  /**
   * What only a run on a target has.
   *
   * @param batches how many the target has applied
   * @param selfCompared the variants for which the target and the reference ran the same statements
   * @param countedStates how often its row counts were compared
   * @param wrongCounts the first state whose row counts are wrong
   */
  public record OnTarget(
      int batches,
      boolean againstReference,
      List<Variant> selfCompared,
      int countedStates,
      @Nullable WrongCounts wrongCounts) {}

  public Verdict verdict() {
    if (mismatched() > 0 || !faults.isEmpty() || wrongCounts() != null) {
      return Verdict.FAIL;
    }
    return doubts.isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }

  public long checked() {
    return coverage.values().stream().mapToLong(Coverage::checked).sum() + strayLines;
  }

  public long mismatched() {
    return (long) mismatches.size() + strayLines;
  }

  /** Returns how many variants have a checked line. */
  public int variants() {
    return (int) coverage.values().stream().filter(lines -> lines.checked() > 0).count();
  }

  public @Nullable WrongCounts wrongCounts() {
    return target == null ? null : target.wrongCounts();
  }
}
