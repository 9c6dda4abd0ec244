package io.snbkit.report;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.results.MixMark;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.baseline.Comparison;
import io.snbkit.report.rules.Rule;
import io.snbkit.results.OperationTimes;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a run with an earlier one, to find regressions.
 *
 * @param threshold by how many percent a figure may get worse
 */
public record BaselineComparison(
    BenchmarkRun run, BenchmarkRun baseline, Metric metric, double threshold)
    implements Comparison {
  private static final String ON_TIME = "On time";

  private static final List<String> SHARED_SETTINGS =
      List.of(
          DriverKeys.SCALE_FACTOR,
          DriverKeys.INTERLEAVE,
          DriverKeys.RATIO,
          DriverKeys.UNTHROTTLED,
          DriverKeys.THREADS,
          DriverKeys.SEED,
          DriverKeys.RATE);

  /** The shares and the keys decide every figure, so runs of unlike mixes have none in common. */
  private boolean hasUnlikeMixes() {
    return !run.customMix().map(MixMark::id).equals(baseline.customMix().map(MixMark::id));
  }

  @Override
  public List<Change> changes() {
    if (hasUnlikeMixes()) {
      return List.of();
    }
    Phase before = baseline.measured();
    Phase now = run.measured();
    List<Change> changes = new ArrayList<>();
    if (before.total() == 0 || now.total() == 0) {
      return List.of(throughput(before, now));
    }
    changes.add(throughput(before, now));
    if (run.isScheduled() && baseline.isScheduled()) {
      changes.add(onTime(before, now));
    }
    Arrays.stream(OperationType.values())
        .filter(type -> before.count(type) + now.count(type) > 0)
        .forEach(type -> changes.add(change(type, before, now)));
    return changes;
  }

  private Change throughput(Phase before, Phase now) {
    Double old = before.total() > 0 ? before.throughput() : null;
    Double value = now.total() > 0 ? now.throughput() : null;
    return Change.of("Throughput", "operations a second", old, value, fall(old, value));
  }

  private Change onTime(Phase before, Phase now) {
    Double old = before.hasLog() ? percentOnTime(before) : null;
    Double value = now.hasLog() ? percentOnTime(now) : null;
    boolean newlyLate =
        old != null && before.isOnTime() && new RunRules(run).onTime().status() == Rule.Status.FAIL;
    return Change.of(ON_TIME, "%", old, value, newlyLate ? Outcome.REGRESSED : fall(old, value));
  }

  private static double percentOnTime(Phase phase) {
    return 100.0 * (phase.total() - phase.late()) / phase.total();
  }

  private Outcome fall(@Nullable Double old, @Nullable Double value) {
    if (old == null || value == null) {
      return Outcome.MISSING;
    }
    return 100 * (old - value) > threshold * old ? Outcome.REGRESSED : Outcome.OK;
  }

  private Change change(OperationType type, Phase before, Phase now) {
    Double old = figure(before, type);
    Double value = figure(now, type);
    Outcome outcome;
    if ((old == null && before.count(type) > 0) || (value == null && now.count(type) > 0)) {
      outcome = Outcome.MISSING;
    } else if (value == null) {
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
        : ReportJson.known(
            switch (metric) {
              case P50 -> times.service().p50();
              case P90 -> times.service().p90();
              case P95 -> times.service().p95();
              case P99 -> times.service().p99();
              case MEAN -> times.service().mean();
            });
  }

  /** Names the settings in which the runs differ, since they may explain a change. */
  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (run.configuration().isEmpty() || baseline.configuration().isEmpty()) {
      warnings.add("A run has no configuration file, so the settings were not compared.");
    }
    TimeUnit earlierUnit = baseline.measured().unit();
    if (baseline.measured().total() > 0 && earlierUnit != run.measured().unit()) {
      warnings.add(
          "The times are whole %s, and %s in the baseline."
              .formatted(EnumNames.id(run.measured().unit()), EnumNames.id(earlierUnit)));
    }
    if (run.hasKnownOrigin()
        && baseline.hasKnownOrigin()
        && run.isRehearsal() != baseline.isRehearsal()) {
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
  @Override
  public List<String> doubts() {
    List<String> doubts =
        new ArrayList<>(
            Stream.concat(doubt("the run", run), doubt("the baseline", baseline)).toList());
    if (hasUnlikeMixes()) {
      doubts.add(
          "the run has %s, but the baseline has %s; give a baseline of the same mix"
              .formatted(run.mixName(), baseline.mixName()));
    }
    if (doubts.isEmpty() && missing().stream().anyMatch(name -> !name.equals(ON_TIME))) {
      doubts.add("a results.json lacks the " + EnumNames.id(metric) + "; choose another --metric");
    }
    return doubts;
  }

  private static Stream<String> doubt(String name, BenchmarkRun one) {
    return Stream.of(new RunRules(one).complete())
        // The driver writes its summary at the end, so that file alone shows a whole run.
        .filter(complete -> complete.status().verdict() != Verdict.PASS)
        .map(complete -> "%s is not complete: %s".formatted(name, complete.found()));
  }

  /** Rounds a figure, but never a share up to the rule's limit or to the whole. */
  @Override
  public BigDecimal rounded(Change change, double figure) {
    return change.name().equals(ON_TIME)
        ? Figures.apartFrom(figure, AuditLimits.ON_TIME_PERCENT, 100)
        : Figures.apartFrom(figure);
  }

  @Override
  public String remark() {
    return run.customMix().isPresent() ? "; both runs have " + run.mixName() : "";
  }
}
