package io.snbkit.audit.sweep;

import io.snbkit.results.json.SweepJson;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Decides how many whole runs are thrown away before a sweep. It watches the calls' mean times,
 * since those show a server's warm-up as well as this process's, with or without a schedule.
 */
final class WarmUp {
  static final int MOST_RUNS = 12;
  private static final int STEADY_RUNS = 2;
  private static final double GAIN = 0.9;
  private static final Duration ENOUGH = Duration.ofMinutes(1);

  private double bestRead = Double.POSITIVE_INFINITY;
  private double bestUpdate = Double.POSITIVE_INFINITY;
  private double seconds;
  private int steady;
  int runs;

  void add(SweepJson.Point run) {
    double read = mean(run.reads());
    double update = mean(run.updates());
    steady = read < GAIN * bestRead || update < GAIN * bestUpdate ? 0 : steady + 1;
    bestRead = Math.min(bestRead, read);
    bestUpdate = Math.min(bestUpdate, update);
    seconds += run.all() == null ? 0 : run.all().seconds();
    runs++;
  }

  private static double mean(SweepJson.@Nullable Calls calls) {
    return calls == null ? Double.POSITIVE_INFINITY : calls.meanMicros();
  }

  boolean isWarm() {
    return steady >= STEADY_RUNS || seconds >= ENOUGH.toSeconds();
  }

  boolean goesOn() {
    return !isWarm() && runs < MOST_RUNS;
  }
}
