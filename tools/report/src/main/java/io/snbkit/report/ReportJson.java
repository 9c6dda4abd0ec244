package io.snbkit.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.driver.formats.results.Timeline;
import io.snbkit.results.Distribution;
import io.snbkit.results.OperationTimes;
import io.snbkit.results.json.ResultFields;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code report}.
 *
 * @param supplied the other commands' results as they were written, under each command's name
 * @param evidence the standing of each of those results
 */
record ReportJson(
    String notice,
    boolean rehearsal,
    boolean officialDriver,
    boolean trial,
    Verdict rulesVerdict,
    @Nullable String scaleFactor,
    boolean scheduled,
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
    Intervals timeline,
    @Nullable Double threeYearCost,
    @Nullable Double throughputPerCost,
    Map<String, String> system,
    @Nullable Map<String, String> configuration,
    Map<String, List<JsonNode>> supplied,
    List<Evidence> evidence,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Baseline baseline)
    implements ResultFields {
  static ReportJson of(AuditReport report) {
    BenchmarkRun run = report.run();
    RunRules rules = new RunRules(run);
    Map<OperationType, Times> operations = new EnumMap<>(OperationType.class);
    run.measured().operations().keySet().forEach(type -> operations.put(type, Times.of(run, type)));
    Map<String, List<JsonNode>> supplied = new LinkedHashMap<>();
    SuppliedResults.COMMANDS.forEach(command -> supplied.put(command.getKey(), new ArrayList<>()));
    for (SuppliedResult<?> item : report.supplied().all()) {
      requireNonNull(supplied.get(item.command())).add(item.json());
    }
    return new ReportJson(
        AuditReport.NOT_AN_AUDIT,
        run.isRehearsal(),
        !run.isRehearsal() && run.configuration().isPresent(),
        report.trial(),
        report.rulesVerdict(),
        run.scaleFactor().map(factor -> factor.label).orElse(null),
        run.isScheduled(),
        run.ratio().orElse(null),
        run.readers().orElse(null),
        run.writers().orElse(null),
        run.configuredOperations().orElse(null),
        Totals.of(run.measured()),
        run.warmup().map(Totals::of).orElse(null),
        new DriverVerdict(
            rules.driverVerdict().orElse(null),
            run.measured().driverLate(),
            rules.driverAllowance().orElse(null)),
        report.rules().stream().map(rule -> JudgedRule.of(rule, report.counts(rule))).toList(),
        report.findings(),
        operations,
        Intervals.of(run.measured().timeline()),
        report.system().threeYearCost().orElse(null),
        report.throughputPerCost().orElse(null),
        AuditReport.withoutSecrets(report.system().keys()),
        report.configuration().orElse(null),
        supplied,
        report.attributable().stream().map(item -> Evidence.of(item, report)).toList(),
        report.comparison().map(Baseline::of).orElse(null));
  }

  record Totals(
      @Nullable Instant start,
      double seconds,
      long total,
      double throughput,
      long late,
      double onTimeShare,
      boolean tornLastLine) {
    static Totals of(Phase phase) {
      return new Totals(
          phase.total() == 0 ? null : phase.start(),
          ResultJson.seconds(phase.duration()),
          phase.total(),
          phase.throughput(),
          phase.late(),
          phase.onTimeShare(),
          phase.torn());
    }
  }

  record DriverVerdict(@Nullable Verdict verdict, long late, @Nullable Long allowed) {}

  record JudgedRule(
      Rule.Id name,
      Rule.Status verdict,
      boolean counts,
      String requirement,
      String found,
      @Nullable String driver) {
    static JudgedRule of(Rule rule, boolean counts) {
      String driver = rule.driver().orElse(null);
      return new JudgedRule(
          rule.id(), rule.status(), counts, rule.id().requirement, rule.found(), driver);
    }
  }

  record Times(
      long count,
      long late,
      Distribution serviceMicros,
      Distribution waitingMicros,
      @Nullable Long planned,
      double busyThreads) {
    static Times of(BenchmarkRun run, OperationType type) {
      OperationTimes own = requireNonNull(run.measured().operations().get(type));
      Long planned = new MixRules(run).planned(type).orElse(null);
      double busy = run.measured().busyThreads(type);
      return new Times(own.count(), own.late(), own.service(), own.waiting(), planned, busy);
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

  record Evidence(
      String source, String check, Attribution.Standing standing, boolean counts, String reason) {
    static Evidence of(SuppliedResult<?> item, AuditReport report) {
      Attribution found = report.attribution(item);
      return new Evidence(
          item.source(), item.command(), found.standing(), found.counts(), found.reason());
    }
  }

  record Baseline(
      @JsonUnwrapped Totals measured,
      BaselineComparison.Metric metric,
      double thresholdPercent,
      int regressions,
      List<String> warnings,
      List<BaselineComparison.Change> changes) {
    static Baseline of(BaselineComparison comparison) {
      return new Baseline(
          Totals.of(comparison.baseline().measured()),
          comparison.metric(),
          comparison.threshold(),
          comparison.regressed().size(),
          comparison.warnings(),
          comparison.changes());
    }
  }
}
