package io.snbkit.bi.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.bi.files.Timing;
import io.snbkit.report.baseline.Comparison;
import io.snbkit.report.evidence.Evidence;
import io.snbkit.report.rules.Rule;
import io.snbkit.report.rules.RuleVerdicts;
import io.snbkit.results.json.ResultFields;
import io.snbkit.sdk.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code report} on a BI run. A score that the run has not earned is null, and times
 * are in seconds.
 *
 * @param powerPerCost power@SF for each 1,000 of the three-year cost
 * @param noPowerScore why there is no power@SF
 * @param notComparable why the scores must not be set beside published ones
 * @param variants the times of the power batch, under names such as {@code BI2a}
 * @param supplied the other commands' results as they were written, under each command's name
 */
record BiReportJson(
    String notice,
    boolean trial,
    Verdict rulesVerdict,
    @Nullable String tool,
    @Nullable Double scaleFactor,
    int executions,
    @Nullable Double power,
    @Nullable Double powerAtSf,
    @Nullable Double powerPerCost,
    @Nullable Double throughput,
    @Nullable Double throughputAtSf,
    @Nullable Double throughputPerCost,
    @Nullable String noPowerScore,
    @Nullable String noThroughputScore,
    @Nullable String notComparable,
    @Nullable Double loadSeconds,
    Window window,
    List<JudgedRule> rules,
    List<String> forTheAuditor,
    List<String> findings,
    Map<String, VariantTimes> variants,
    List<BatchTimes> batches,
    @Nullable Double threeYearCost,
    Map<String, String> system,
    Map<String, List<JsonNode>> supplied,
    List<Evidence.Json> evidence,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Baseline baseline)
    implements ResultFields {
  static BiReportJson of(BiReport report) {
    BiScores scores = report.scores;
    RuleVerdicts verdicts = report.verdicts;
    Score power = scores.powerAtSf();
    Score throughput = scores.throughputAtSf();
    ThroughputWindow window = scores.window();
    return new BiReportJson(
        RuleVerdicts.NOT_AN_AUDIT,
        verdicts.trial(),
        verdicts.verdict(),
        report.run.tool().orElse(null),
        scores.scaleFactor().orElse(null),
        report.run.executions(),
        scores.power().value(),
        power.value(),
        report.perCost(power).value(),
        scores.throughput().value(),
        throughput.value(),
        report.perCost(throughput).value(),
        power.value() == null ? power.reason() : null,
        throughput.value() == null ? throughput.reason() : null,
        scores.incomparability().orElse(null),
        Seconds.orNull(scores.loadSeconds()),
        new Window(window.batches().size(), window.seconds(), window.lackingSeconds()),
        verdicts.rules().stream().map(rule -> JudgedRule.of(rule, verdicts.counts(rule))).toList(),
        BiRule.FOR_THE_AUDITOR,
        report.findings(),
        byName(report.variants),
        scores.batches().stream().map(batch -> BatchTimes.of(batch, scores)).toList(),
        report.system.threeYearCost().orElse(null),
        report.system.shownKeys(),
        report.evidence.supplied().byCommand(),
        report.evidence.json(),
        report.comparison.map(Baseline::of).orElse(null));
  }

  /** Keeps the spelling for people, where an enum's key would be written in lower case. */
  private static <V> Map<String, V> byName(Map<?, V> values) {
    Map<String, V> named = new LinkedHashMap<>();
    values.forEach((key, value) -> named.put(key.toString(), value));
    return named;
  }

  record Window(int batches, double seconds, double lackingSeconds) {}

  record JudgedRule(
      BiRule name, Rule.Status verdict, boolean counts, String requirement, String found) {
    static JudgedRule of(Rule rule, boolean counts) {
      return new JudgedRule(
          (BiRule) rule.id(), rule.status(), counts, rule.id().requirement(), rule.found());
    }
  }

  record BatchTimes(
      String day,
      String kind,
      boolean finished,
      boolean scored,
      long executions,
      @Nullable Double writes,
      Map<String, Double> precomputations,
      @Nullable Double reads) {
    static BatchTimes of(RecordedBatch batch, BiScores scores) {
      return new BatchTimes(
          batch.day().toString(),
          batch.kind(),
          batch.isFinished(),
          scores.restOn(batch),
          batch.readCount(),
          Seconds.orNull(batch.total(Timing.WRITES)),
          byName(batch.precomputations()),
          Seconds.orNull(batch.total(Timing.READS)));
    }
  }

  record Baseline(
      Comparison.Metric metric,
      double thresholdPercent,
      int regressions,
      List<String> warnings,
      List<Comparison.Change> changes) {
    static Baseline of(BiComparison comparison) {
      return new Baseline(
          comparison.metric(),
          comparison.threshold(),
          comparison.regressed().size(),
          comparison.warnings(),
          comparison.changes());
    }
  }
}
