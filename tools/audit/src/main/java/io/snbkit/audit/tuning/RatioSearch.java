package io.snbkit.audit.tuning;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.results.json.ResultFields;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the smallest time compression ratio that is on time. The search takes wide steps until two
 * ratios enclose it, and then halves the gap.
 */
public final class RatioSearch {
  private static final double STEP = 4;
  private static final double PRECISION = 1.1;
  private static final double MARGIN = 1.1;
  private static final double FIRST_PER_SECOND = 100;
  private static final double FEWEST_PER_SECOND = 1;

  /** The system under test, as the search needs it. */
  public interface Bench {
    /** Returns the operations a second that a ratio asks for. */
    double perSecond(double ratio);

    /** Returns this ratio, or a larger one if the updates would not last for a whole trial. */
    double feasible(double ratio);

    Trial run(double ratio) throws InterruptedException;
  }

  /**
   * What the search found.
   *
   * @param ratio the one to use; empty if none was on time
   * @param limitedByUpdates whether the streams were too short to find the system's limit
   */
  public record Result(List<Trial> trials, OptionalDouble ratio, boolean limitedByUpdates) {
    public Verdict verdict() {
      return ratio.isPresent() ? Verdict.PASS : Verdict.FAIL;
    }

    public String summary() {
      return ratio.isPresent()
          ? "time_compression_ratio=" + Figures.plain(ratio.getAsDouble())
          : "no ratio was on time, down to about one operation a second";
    }

    public List<String> warnings() {
      List<String> warnings = new ArrayList<>();
      if (limitedByUpdates) {
        warnings.add(
            "the updates run out at any smaller ratio, so the system's limit was not reached; use a"
                + " larger data set, or shorter trials");
      }
      if (ratio.orElse(1) < AuditLimits.SMALLEST_RATIO) {
        warnings.add("an audit needs a ratio of 0.001 or more, and so a larger scale factor");
      }
      return warnings;
    }

    public ResultFields json(boolean officialDriver) {
      return new Json(
          ratio.isPresent() ? ratio.getAsDouble() : null,
          limitedByUpdates,
          warnings(),
          trials.stream().map(TrialJson::of).toList(),
          officialDriver);
    }
  }

  /** The fields of {@code tune}. */
  record Json(
      @Nullable Double timeCompressionRatio,
      boolean limitedByUpdates,
      List<String> warnings,
      List<TrialJson> trials,
      boolean officialDriver)
      implements ResultFields {}

  record TrialJson(
      double timeCompressionRatio,
      String outcome,
      String reason,
      long planned,
      @Nullable Long total,
      @Nullable Double onTimeShare,
      @Nullable Double throughput) {
    static TrialJson of(Trial trial) {
      return new TrialJson(
          trial.ratio(),
          trial.outcome().replace(' ', '-'),
          trial.reason(),
          trial.planned(),
          trial.measured().map(Phase::total).orElse(null),
          trial.measured().map(Phase::onTimeShare).orElse(null),
          trial.measured().map(Phase::throughput).orElse(null));
    }
  }

  private final Bench bench;
  private final Consumer<Trial> listener;
  private final List<Trial> trials = new ArrayList<>();
  private double smallestOnTime = Double.POSITIVE_INFINITY;
  private double largestLate;

  private RatioSearch(Bench bench, Consumer<Trial> listener) {
    this.bench = bench;
    this.listener = listener;
  }

  /** Searches from the ratio {@code start}, or else from one of about 100 operations a second. */
  public static Result run(Bench bench, OptionalDouble start, Consumer<Trial> listener)
      throws InterruptedException {
    return new RatioSearch(bench, listener)
        .from(start.orElseGet(() -> RunPlan.rounded(bench.perSecond(1) / FIRST_PER_SECOND)));
  }

  private Result from(double start) throws InterruptedException {
    attempt(bench.feasible(start));
    while (Double.isInfinite(smallestOnTime)) {
      if (bench.perSecond(largestLate * STEP) < FEWEST_PER_SECOND) {
        return new Result(trials, OptionalDouble.empty(), false);
      }
      attempt(RunPlan.rounded(largestLate * STEP));
    }
    while (largestLate == 0) {
      double next = bench.feasible(RunPlan.rounded(smallestOnTime / STEP));
      if (next >= smallestOnTime) {
        return new Result(trials, OptionalDouble.of(smallestOnTime), true);
      }
      attempt(next);
    }
    while (smallestOnTime / largestLate > PRECISION) {
      attempt(RunPlan.rounded(Math.sqrt(smallestOnTime * largestLate)));
    }
    // A ratio at the very edge holds in one run and not in the next.
    return new Result(trials, OptionalDouble.of(RunPlan.rounded(smallestOnTime * MARGIN)), false);
  }

  private void attempt(double ratio) throws InterruptedException {
    Trial trial = bench.run(ratio);
    trials.add(trial);
    listener.accept(trial);
    if (trial.isOnTime()) {
      smallestOnTime = ratio;
    } else {
      largestLate = ratio;
    }
  }
}
