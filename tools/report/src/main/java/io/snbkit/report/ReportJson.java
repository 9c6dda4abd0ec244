package io.snbkit.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.driver.formats.results.MixMark;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.driver.formats.results.Timeline;
import io.snbkit.report.baseline.Comparison;
import io.snbkit.report.evidence.Evidence;
import io.snbkit.report.rules.Rule;
import io.snbkit.report.rules.RuleVerdicts;
import io.snbkit.results.Distribution;
import io.snbkit.results.OperationTimes;
import io.snbkit.results.json.ResultFields;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code report}. A figure that the run's files do not hold is null.
 *
 * @param supplied the other commands' results as they were written, under each command's name
 * @param evidence the standing of each of those results
 */
record ReportJson(
    String notice,
    boolean rehearsal,
    boolean officialDriver,
    @Nullable MixMark customMix,
    boolean trial,
    Verdict rulesVerdict,
    @Nullable String scaleFactor,
    @Nullable Boolean scheduled,
    @Nullable Double timeCompressionRatio,
    @Nullable Long readers,
    @Nullable Long writers,
    @Nullable Long operationCount,
    @JsonUnwrapped Totals measured,
    @Nullable Totals warmup,
    DriverVerdict driver,
    List<JudgedRule> rules,
    List<RunFinding> findings,
    Map<OperationType, Times> operations,
    @Nullable Intervals timeline,
    @Nullable Double threeYearCost,
    @Nullable Double throughputPerCost,
    Map<String, String> system,
    @Nullable Map<String, String> configuration,
    Map<String, List<JsonNode>> supplied,
    List<Evidence.Json> evidence,
    List<DiskComparison.Ratios> againstDisk,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Baseline baseline)
    implements ResultFields {
  static ReportJson of(AuditReport report) {
    BenchmarkRun run = report.run();
    RuleVerdicts verdicts = report.verdicts();
    RunRules rules = new RunRules(run);
    Map<OperationType, Times> operations = new EnumMap<>(OperationType.class);
    run.measured().operations().keySet().forEach(type -> operations.put(type, Times.of(run, type)));
    return new ReportJson(
        RuleVerdicts.NOT_AN_AUDIT,
        run.isRehearsal(),
        !run.isRehearsal() && run.configuration().isPresent(),
        run.customMix().orElse(null),
        report.trial(),
        verdicts.verdict(),
        run.scaleFactor().map(factor -> factor.label).orElse(null),
        (run.hasLog() || run.configuration().isPresent()) ? run.isScheduled() : null,
        run.ratio().orElse(null),
        run.readers().orElse(null),
        run.writers().orElse(null),
        run.configuredOperations().orElse(null),
        Totals.ofMeasurement(run),
        run.warmup().map(Totals::of).orElse(null),
        new DriverVerdict(
            rules.driverVerdict().orElse(null),
            run.driverLate().stream().boxed().findFirst().orElse(null),
            rules.driverAllowance().orElse(null)),
        verdicts.rules().stream().map(rule -> JudgedRule.of(rule, verdicts.counts(rule))).toList(),
        report.findings(),
        operations,
        run.hasLog() ? Intervals.of(run.measured().timeline()) : null,
        report.system().threeYearCost().orElse(null),
        report.throughputPerCost().orElse(null),
        report.system().shownKeys(),
        report.configuration().orElse(null),
        report.supplied().byCommand(),
        report.evidence().json(),
        DiskComparison.of(report.supplied()).stream()
            .flatMap(disk -> disk.ratios(run).stream())
            .toList(),
        report.comparison().map(Baseline::of).orElse(null));
  }

  /** Returns null for a figure that a summary lacks. */
  static @Nullable Double known(double figure) {
    return Double.isNaN(figure) ? null : figure;
  }

  record Totals(
      boolean hasLog,
      @Nullable Instant start,
      @Nullable Double seconds,
      @Nullable Long total,
      @Nullable Double throughput,
      @Nullable Long late,
      @Nullable Double onTimeShare,
      boolean tornLastLine) {
    static Totals ofMeasurement(BenchmarkRun run) {
      return run.hasMeasurement()
          ? of(run.measured())
          : new Totals(false, null, null, null, null, null, null, false);
    }

    static Totals of(Phase phase) {
      return new Totals(
          phase.hasLog(),
          phase.knownStart().orElse(null),
          ResultJson.seconds(phase.duration()),
          phase.total(),
          phase.throughput(),
          phase.hasLog() ? phase.late() : null,
          phase.hasLog() ? phase.onTimeShare() : null,
          phase.torn());
    }
  }

  record DriverVerdict(@Nullable Verdict verdict, @Nullable Long late, @Nullable Long allowed) {}

  record JudgedRule(
      InteractiveRule name,
      Rule.Status verdict,
      boolean counts,
      String requirement,
      String found,
      @Nullable String driver) {
    static JudgedRule of(Rule rule, boolean counts) {
      String driver = rule.driver().orElse(null);
      return new JudgedRule(
          (InteractiveRule) rule.id(),
          rule.status(),
          counts,
          rule.id().requirement(),
          rule.found(),
          driver);
    }
  }

  record Times(
      long count,
      @Nullable Long late,
      Micros serviceMicros,
      @Nullable Micros waitingMicros,
      @Nullable Long planned,
      @Nullable Double busyThreads) {
    static Times of(BenchmarkRun run, OperationType type) {
      OperationTimes own = requireNonNull(run.measured().operations().get(type));
      Long planned = new MixRules(run).planned(type).orElse(null);
      return new Times(
          own.count(),
          run.hasLog() ? own.late() : null,
          Micros.of(own.service()),
          run.hasLog() ? Micros.of(own.waiting()) : null,
          planned,
          known(run.measured().busyThreads(type)));
    }
  }

  record Micros(
      @Nullable Double mean,
      @Nullable Double min,
      @Nullable Double p50,
      @Nullable Double p90,
      @Nullable Double p95,
      @Nullable Double p99,
      @Nullable Double p999,
      @Nullable Double max,
      @Nullable Double stdDev) {
    static Micros of(Distribution times) {
      return new Micros(
          known(times.mean()),
          known(times.min()),
          known(times.p50()),
          known(times.p90()),
          known(times.p95()),
          known(times.p99()),
          known(times.p999()),
          known(times.max()),
          known(times.stdDev()));
    }
  }

  record Intervals(long intervalMillis, List<Interval> intervals) {
    static Intervals of(Timeline timeline) {
      return new Intervals(
          timeline.intervalMillis(),
          timeline.intervals().entrySet().stream().map(Interval::of).toList());
    }
  }

  record Interval(
      long startMillis, long count, long longestReadDelayMillis, long longestUpdateDelayMillis) {
    static Interval of(Map.Entry<Long, Timeline.Interval> entry) {
      long reads = entry.getValue().longestDelayMillis(OperationType.Kind.COMPLEX_READ);
      long updates = entry.getValue().longestDelayMillis(OperationType.Kind.UPDATE);
      return new Interval(entry.getKey(), entry.getValue().count(), reads, updates);
    }
  }

  record Baseline(
      @JsonUnwrapped Totals measured,
      Comparison.Metric metric,
      double thresholdPercent,
      int regressions,
      List<String> warnings,
      List<Comparison.Change> changes) {
    static Baseline of(BaselineComparison comparison) {
      return new Baseline(
          Totals.ofMeasurement(comparison.baseline()),
          comparison.metric(),
          comparison.threshold(),
          comparison.regressed().size(),
          comparison.warnings(),
          comparison.changes());
    }
  }
}
