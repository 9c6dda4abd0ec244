package io.snbkit.report;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.results.OperationTimes;
import io.snbkit.results.TestCase;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a run with an earlier one, to find regressions.
 *
 * @param threshold by how many percent a figure may get worse
 */
public record BaselineComparison(
    BenchmarkRun run, BenchmarkRun baseline, Metric metric, double threshold) {
  /** Fewer calls of a type than this say too little about its speed. */
  private static final int FEWEST_CALLS = 20;

  private static final List<String> SHARED_SETTINGS =
      List.of(
          DriverKeys.SCALE_FACTOR,
          DriverKeys.INTERLEAVE,
          DriverKeys.RATIO,
          DriverKeys.UNTHROTTLED,
          DriverKeys.THREADS,
          DriverKeys.TIME_UNIT);

  /** The figure of each type's service time that is compared. */
  public enum Metric {
    P50,
    P90,
    P95,
    P99,
    MEAN
  }

  enum Outcome {
    OK,
    REGRESSED,
    TOO_FEW_CALLS
  }

  /**
   * One figure of both runs. It is null for a run in which the type did not occur.
   *
   * @param percent the change, in percent of the baseline
   */
  record Change(
      String name,
      String unit,
      @Nullable Double baseline,
      @Nullable Double run,
      @Nullable Double percent,
      Outcome outcome) {
    static Change of(
        String name, String unit, @Nullable Double before, @Nullable Double now, Outcome outcome) {
      Double percent =
          before == null || now == null || before <= 0 ? null : 100 * (now - before) / before;
      return new Change(name, unit, before, now, percent, outcome);
    }

    String percentText() {
      return percent == null ? "" : String.format(Locale.ROOT, "%+.1f%%", percent);
    }

    TestCase testCase() {
      TestCase.Status status =
          switch (outcome) {
            case OK -> TestCase.Status.PASSED;
            case REGRESSED -> TestCase.Status.FAILURE;
            case TOO_FEW_CALLS -> TestCase.Status.SKIPPED;
          };
      return new TestCase(name, status, (EnumNames.id(outcome) + " " + percentText()).strip(), "");
    }
  }

  public BaselineComparison {
    if (!(threshold >= 0 && Double.isFinite(threshold))) {
      throw new InvalidArgumentException(
          "the threshold is %s; give a percentage of 0 or more".formatted(threshold));
    }
  }

  List<Change> changes() {
    Phase before = baseline.measured();
    Phase now = run.measured();
    List<Change> changes = new ArrayList<>();
    double kept = 1 - threshold / 100;
    Outcome rate = now.throughput() < before.throughput() * kept ? Outcome.REGRESSED : Outcome.OK;
    changes.add(
        Change.of(
            "Throughput", "operations a second", before.throughput(), now.throughput(), rate));
    if (run.isScheduled() && baseline.isScheduled()) {
      boolean later =
          (before.isOnTime() && !now.isOnTime()) || now.onTimeShare() < before.onTimeShare() * kept;
      Outcome outcome = later ? Outcome.REGRESSED : Outcome.OK;
      changes.add(
          Change.of("On time", "%", 100 * before.onTimeShare(), 100 * now.onTimeShare(), outcome));
    }
    Arrays.stream(OperationType.values())
        .filter(type -> before.count(type) + now.count(type) > 0)
        .forEach(type -> changes.add(change(type, before, now)));
    return changes;
  }

  private Change change(OperationType type, Phase before, Phase now) {
    Double old = figure(before, type);
    Double value = figure(now, type);
    Outcome outcome;
    if (value == null) {
      double expected = (double) before.count(type) * now.total() / before.total();
      outcome = expected >= FEWEST_CALLS ? Outcome.REGRESSED : Outcome.TOO_FEW_CALLS;
    } else if (old == null || Math.min(before.count(type), now.count(type)) < FEWEST_CALLS) {
      outcome = Outcome.TOO_FEW_CALLS;
    } else {
      // A log cuts each time down to its unit, so one unit more may be no difference at all.
      double tick = Math.max(before.unit().toNanos(1), now.unit().toNanos(1)) / 1e3;
      boolean slower = value - old > Math.max(tick, old * threshold / 100);
      outcome = slower ? Outcome.REGRESSED : Outcome.OK;
    }
    return Change.of(type + " " + EnumNames.id(metric), "µs", old, value, outcome);
  }

  private @Nullable Double figure(Phase phase, OperationType type) {
    OperationTimes times = phase.operations().get(type);
    return times == null
        ? null
        : switch (metric) {
          case P50 -> times.service().p50();
          case P90 -> times.service().p90();
          case P95 -> times.service().p95();
          case P99 -> times.service().p99();
          case MEAN -> times.service().mean();
        };
  }

  List<TestCase> cases() {
    return changes().stream().map(Change::testCase).toList();
  }

  List<Change> regressed() {
    return changes().stream().filter(change -> change.outcome() == Outcome.REGRESSED).toList();
  }

  /** Names the settings in which the runs differ, since they may explain a change. */
  List<String> warnings() {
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

  /** Says why the comparison may have missed a regression. */
  List<String> doubts() {
    return Stream.concat(doubt("the run", run), doubt("the baseline", baseline)).toList();
  }

  private static Stream<String> doubt(String name, BenchmarkRun one) {
    return Stream.of(new RunRules(one).complete())
        .filter(complete -> complete.status() != Rule.Status.PASS)
        .map(complete -> "%s is not complete: %s".formatted(name, complete.found()));
  }

  Verdict verdict() {
    if (run.measured().total() > 0 && !regressed().isEmpty()) {
      return Verdict.FAIL;
    }
    return doubts().isEmpty() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }

  String summary() {
    String names = regressed().stream().map(Change::name).collect(Collectors.joining(", "));
    String past = "past " + Figures.plain(threshold) + "%";
    return names.isEmpty() ? "no regression " + past : "regressed " + past + ": " + names;
  }
}
