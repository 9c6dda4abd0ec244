package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.report.baseline.BaselineVerdict;
import io.snbkit.report.evidence.Evidence;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.Page;
import io.snbkit.report.rules.RuleVerdicts;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Display;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Everything that is known about a BI run, with its scores and the verdicts on it. */
public final class BiReport {
  /** The {@code check} of the report's JSON. */
  public static final String CHECK = "bi-report";

  /** LDBC states the price-adjusted scores for each thousand of the cost. */
  private static final double COST_UNIT = 1000;

  final RecordedRun run;
  final BiScores scores;
  final SystemDescription system;
  final Evidence evidence;
  final RuleVerdicts verdicts;
  final Optional<BiComparison> comparison;
  final Map<Variant, VariantTimes> variants;

  /**
   * Judges a run.
   *
   * @param trial whether the rules about the size and the formalities of an audit are left out of
   *     the verdict
   */
  public BiReport(
      RecordedRun run,
      SuppliedResults supplied,
      SystemDescription system,
      boolean trial,
      Optional<BiComparison> comparison) {
    this.run = run;
    this.system = system;
    this.comparison = comparison;
    scores = run.scores();
    variants = VariantTimes.of(run);
    evidence = BiEvidenceRules.evidence(run, supplied);
    verdicts =
        new RuleVerdicts(
            Stream.concat(
                    new ProtocolRules(run).all().stream(),
                    new BiEvidenceRules(run, evidence, system).all().stream())
                .toList(),
            trial);
  }

  Score perCost(Score score) {
    return score.then(
        value ->
            system
                .threeYearCost()
                .map(cost -> Score.of(value * COST_UNIT / cost))
                .orElse(Score.none("no price is stated")));
  }

  /** Returns the verdict, with the fields of the JSON and a test case for each rule or figure. */
  public CheckReport check() {
    if (comparison.isEmpty()) {
      return check(verdicts.verdict(), rulesSummary(), verdicts.cases(), verdicts.doubts());
    }
    BaselineVerdict beside =
        BaselineVerdict.of(
            comparison.get(), verdicts, new BiEvidenceRules(run, evidence, system).validation());
    return check(beside.verdict(), beside.summary(), beside.cases(), beside.doubts());
  }

  private CheckReport check(
      Verdict verdict, String figures, List<TestCase> cases, List<String> doubts) {
    double batches = run.batches().stream().mapToDouble(RecordedBatch::seconds).sum();
    return new CheckReport(
        verdict,
        Seconds.duration(run.benchmarkSeconds().orElse(batches)),
        doubts,
        BiReportJson.of(this),
        TestCase.withDoubts(cases, doubts),
        rulesSummary(),
        CheckReport.summary(verdict, figures, doubts));
  }

  String rulesSummary() {
    return verdicts.summary(evidence.vouched());
  }

  /** Lists what a reader of the scores should know, although it breaks no rule. */
  List<String> findings() {
    List<String> findings = new ArrayList<>();
    int later =
        (int) run.finishedBatches().stream().filter(batch -> !batch.power()).count()
            - scores.window().batches().size();
    if (later > 0 && scores.throughput().value() != null) {
      findings.add(
          "The throughput score leaves out %s after the first hour. The specification would count all, and LDBC's script may count some, since it picks the last one without an order."
              .formatted(RecordedBatch.count(later)));
    }
    List<String> repeating =
        Arrays.stream(Variant.values())
            .filter(
                variant ->
                    scores
                        .powerBatch()
                        .filter(batch -> batch.repeatsParameters(variant))
                        .isPresent())
            .map(Variant::toString)
            .toList();
    if (!repeating.isEmpty()) {
      findings.add(
          "The power batch repeats parameters of %s, which a cache may answer."
              .formatted(
                  repeating.size() == Variant.values().length
                      ? "every variant"
                      : String.join(", ", repeating)));
    }
    findings.addAll(evidence.advice());
    return findings;
  }

  /** Prints the power batch or the comparison, the rules and the scores, for a terminal. */
  public void print(PrintWriter out) {
    if (comparison.isPresent()) {
      comparison.get().print(out);
    } else if (!variants.isEmpty()) {
      printVariants(out);
    }
    verdicts.print(out);
    findings().forEach(finding -> out.println("- " + Display.withoutControls(finding)));
    scores.lines().forEach(out::println);
    if (system.threeYearCost().isPresent()) {
      out.println(
          "For each 1,000 of the cost: power@SF %s, throughput@SF %s"
              .formatted(
                  perCost(scores.powerAtSf()).orNone(), perCost(scores.throughputAtSf()).orNone()));
    }
    out.println(run.origin());
    out.println(
        "Only an auditor can judge the query language, variant detection and auxiliary"
            + " structures.");
    out.println(RuleVerdicts.NOT_AN_AUDIT);
  }

  private void printVariants(PrintWriter out) {
    TextTable table = new TextTable(VariantTimes.header("Power batch, s"));
    int places = VariantTimes.places(variants.values());
    variants.forEach(
        (variant, times) ->
            table.add(
                Stream.concat(
                        Stream.of(variant, times.count()),
                        times.columns().stream().map(time -> TextTable.decimal(time, places)))
                    .toList()));
    table.print(out);
  }

  public Page page() {
    return new Page(
        Page.BI,
        "Benchmark report",
        system.get(SystemDescription.NAME).or(run::tool).orElse("An unnamed system"),
        run.origin(),
        RuleVerdicts.NOT_AN_AUDIT,
        new BiSections(this).all());
  }
}
