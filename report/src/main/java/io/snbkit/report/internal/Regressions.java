package io.snbkit.report.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.Latency;
import io.snbkit.workload.internal.DriverKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A run beside an earlier one.
 *
 * @param threshold by how many percent a figure may get worse
 */
public record Regressions(Run run, Run baseline, Metric metric, double threshold) {
  /** Fewer calls of a type than this say too little about its speed. */
  public static final int FEWEST_CALLS = 20;

  private static final List<String> SHARED_SETTINGS =
      List.of(
          DriverKeys.SCALE_FACTOR,
          DriverKeys.INTERLEAVE,
          DriverKeys.RATIO,
          DriverKeys.FLAT_OUT,
          DriverKeys.THREADS,
          DriverKeys.TIME_UNIT);

  /** The figure of each type's service time that is compared. */
  public enum Metric {
    P50,
    P90,
    P95,
    P99,
    MEAN;

    double of(Latency latency) {
      return switch (this) {
        case P50 -> latency.p50();
        case P90 -> latency.p90();
        case P95 -> latency.p95();
        case P99 -> latency.p99();
        case MEAN -> latency.mean();
      };
    }
  }

  /** How one figure came out. */
  public enum Outcome {
    OK,
    REGRESSED,
    TOO_FEW_CALLS
  }

  /** One figure of both runs. It is empty for a run in which the type did not occur. */
  public record Change(
      String name, String unit, Optional<Double> before, Optional<Double> now, Outcome outcome) {
    /** In percent of the baseline. */
    public Optional<Double> percent() {
      return before
          .filter(old -> old > 0)
          .flatMap(old -> now.map(value -> 100 * (value - old) / old));
    }

    public String percentText() {
      return percent().map(value -> String.format(Locale.ROOT, "%+.1f%%", value)).orElse("");
    }
  }

  public Regressions {
    if (!(threshold >= 0 && Double.isFinite(threshold))) {
      throw new InvalidArgumentException(
          "the threshold is %s; give a percentage of 0 or more".formatted(threshold));
    }
  }

  public List<Change> changes() {
    Phase before = baseline.measured();
    Phase now = run.measured();
    List<Change> changes = new ArrayList<>();
    changes.add(
        change(
            "Throughput",
            "operations a second",
            before.throughput(),
            now.throughput(),
            now.throughput() < before.throughput() * (1 - threshold / 100)));
    if (run.isScheduled() && baseline.isScheduled()) {
      changes.add(
          change(
              "On time",
              "%",
              100 * before.onTimeShare(),
              100 * now.onTimeShare(),
              (before.isOnTime() && !now.isOnTime())
                  || now.onTimeShare() < before.onTimeShare() * (1 - threshold / 100)));
    }
    Arrays.stream(OperationType.values())
        .filter(type -> before.count(type) + now.count(type) > 0)
        .forEach(type -> changes.add(change(type, before, now)));
    return changes;
  }

  private static Change change(String name, String unit, double before, double now, boolean worse) {
    return new Change(
        name, unit, Optional.of(before), Optional.of(now), worse ? Outcome.REGRESSED : Outcome.OK);
  }

  private Change change(OperationType type, Phase before, Phase now) {
    Optional<Double> old =
        Optional.ofNullable(before.operations().get(type)).map(own -> metric.of(own.service()));
    Optional<Double> value =
        Optional.ofNullable(now.operations().get(type)).map(own -> metric.of(own.service()));
    Outcome outcome;
    if (value.isEmpty()) {
      double expected = (double) before.count(type) * now.total() / before.total();
      outcome = expected >= FEWEST_CALLS ? Outcome.REGRESSED : Outcome.TOO_FEW_CALLS;
    } else if (Math.min(before.count(type), now.count(type)) < FEWEST_CALLS) {
      outcome = Outcome.TOO_FEW_CALLS;
    } else {
      // A log cuts each time down to its unit, so one unit more may be no difference at all.
      double tick = Math.max(before.unit().toNanos(1), now.unit().toNanos(1)) / 1e3;
      double loss = value.get() - old.orElseThrow();
      outcome =
          loss > tick && loss > old.orElseThrow() * threshold / 100
              ? Outcome.REGRESSED
              : Outcome.OK;
    }
    return new Change(type + " " + Names.id(metric), "µs", old, value, outcome);
  }

  public List<Change> regressed() {
    return changes().stream().filter(change -> change.outcome() == Outcome.REGRESSED).toList();
  }

  /** The settings in which the runs differ, and which may explain a change. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (run.isRehearsal() != baseline.isRehearsal()) {
      warnings.add("One run is the official driver's, and the other a rehearsal.");
    }
    for (String key : SHARED_SETTINGS) {
      Optional<String> before = baseline.configuration().flatMap(keys -> keys.text(key));
      Optional<String> now = run.configuration().flatMap(keys -> keys.text(key));
      boolean same =
          key.equals(DriverKeys.RATIO) ? baseline.ratio().equals(run.ratio()) : before.equals(now);
      if (before.isPresent() && now.isPresent() && !same) {
        warnings.add(
            "%s is %s, and was %s in the baseline.".formatted(key, now.get(), before.get()));
      }
    }
    return warnings;
  }

  /** Why no regression here does not mean that there is none. */
  public List<String> doubts() {
    List<String> doubts = new ArrayList<>();
    doubt("the run", run).ifPresent(doubts::add);
    doubt("the baseline", baseline).ifPresent(doubts::add);
    return doubts;
  }

  private static Optional<String> doubt(String name, Run one) {
    return Optional.of(RunRules.of(one).get(0))
        .filter(complete -> complete.status() != Rule.Status.PASS)
        .map(complete -> "%s is not complete: %s".formatted(name, complete.found()));
  }

  public Verdict verdict() {
    if (run.measured().total() > 0 && !regressed().isEmpty()) {
      return Verdict.FAIL;
    }
    return doubts().isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }

  public String summary() {
    List<Change> regressed = regressed();
    return (regressed.isEmpty()
        ? "no regression past %s%%".formatted(Figures.plain(threshold))
        : "regressed past %s%%: %s"
            .formatted(
                Figures.plain(threshold),
                regressed.stream().map(Change::name).collect(Collectors.joining(", "))));
  }
}
