package io.snbkit.audit.internal.tuning;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.report.internal.Figures;
import io.snbkit.report.internal.Phase;
import io.snbkit.sdk.Verdict;
import io.snbkit.workload.internal.AuditLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * Finds the smallest ratio that is on time: in wide steps until it is enclosed, then by halving.
 */
public final class RatioSearch {
  private static final double STEP = 4;
  private static final double PRECISION = 1.1;
  private static final double MARGIN = 1.1;
  private static final double FIRST_PER_SECOND = 100;
  private static final double FEWEST_PER_SECOND = 1;

  /** What the search asks of a system. */
  public interface Bench {
    /** The operations a second that a ratio asks for. */
    double perSecond(double ratio);

    /** This ratio, or the smallest at which the updates last for a trial if that is larger. */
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

    public ObjectNode json() {
      ObjectNode json =
          JsonNodeFactory.instance
              .objectNode()
              .put("timeCompressionRatio", ratio.isPresent() ? ratio.getAsDouble() : null)
              .put("limitedByUpdates", limitedByUpdates);
      warnings().forEach(json.putArray("warnings")::add);
      ArrayNode all = json.putArray("trials");
      for (Trial trial : trials) {
        all.addObject()
            .put("timeCompressionRatio", trial.ratio())
            .put("outcome", trial.outcome().replace(' ', '-'))
            .put("onTimeShare", trial.measured().map(Phase::onTimeShare).orElse(null))
            .put("throughput", trial.measured().map(Phase::throughput).orElse(null));
      }
      return json;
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

  /** Without {@code start}, it begins at about 100 operations a second. */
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
