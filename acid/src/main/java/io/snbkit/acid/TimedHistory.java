package io.snbkit.acid;

import static java.util.Objects.requireNonNullElse;

import io.snbkit.acid.crash.FaultDefaults;
import io.snbkit.acid.internal.faults.FaultPlan;
import io.snbkit.acid.internal.faults.ScheduledOutages;
import io.snbkit.acid.internal.history.HistoryRecorder;
import io.snbkit.acid.internal.history.Outages;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InvalidArgumentException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Joins the recorder with the faults, if any, for a history that runs for a given time. */
record TimedHistory(Duration duration, Optional<Faults> faults, Optional<FaultPlan> plan) {
  private static final Duration LONGEST = Duration.ofDays(1);

  /**
   * Returns nothing if the history ends after a number of transactions.
   *
   * @throws InvalidArgumentException if the settings do not fit each other or the nodes
   */
  static Optional<TimedHistory> of(AcidSuite suite, List<Node> nodes) {
    if (suite.duration == null && suite.faults == null) {
      return Optional.empty();
    }
    if (!suite.tiers.contains(Tier.HISTORY)) {
      throw new InvalidArgumentException(
          "faults and a duration belong to the history; add that tier, or leave them out");
    }
    if (suite.historyLength.isPresent()) {
      throw new InvalidArgumentException(
          "a history with faults or a duration ends by the clock; give no number of transactions");
    }
    Duration duration =
        requireNonNullElse(suite.duration, Duration.ofSeconds(FaultDefaults.DURATION_SECONDS));
    Optional<Faults> faults = Optional.ofNullable(suite.faults);
    return Optional.of(
        new TimedHistory(
            duration, faults, faults.map(own -> own.settings().plan(nodes, suite.seed, duration))));
  }

  static void requireTime(String name, Duration time) {
    if (time.compareTo(Duration.ofMillis(1)) < 0 || time.compareTo(LONGEST) > 0) {
      throw new InvalidArgumentException(
          "%s is %s s; give more than 0 and at most %s"
              .formatted(name, time.toSeconds(), LONGEST.toSeconds()));
    }
  }

  HistoryRecorder.Recording record(TestedBackend backend, Progress progress) {
    return new HistoryRecorder(backend, progress)
        .record(
            duration,
            () ->
                plan.isEmpty()
                    ? Outages.NONE
                    : new ScheduledOutages(
                        backend, faults.orElseThrow().settings(), plan.get(), duration));
  }
}
