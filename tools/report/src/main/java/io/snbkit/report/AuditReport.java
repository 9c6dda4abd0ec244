package io.snbkit.report;

import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.baseline.BaselineVerdict;
import io.snbkit.report.baseline.Comparison;
import io.snbkit.report.evidence.Attribution;
import io.snbkit.report.evidence.Evidence;
import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.Page;
import io.snbkit.report.page.Section;
import io.snbkit.report.rules.Rule;
import io.snbkit.report.rules.RuleVerdicts;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.Figures;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Everything that is known about a run, with the verdicts on it.
 *
 * @param trial whether the rules about the size and the formalities of an audit are left out of the
 *     verdict
 */
public record AuditReport(
    BenchmarkRun run,
    SuppliedResults supplied,
    SystemDescription system,
    boolean trial,
    Optional<BaselineComparison> comparison) {
  /** Returns the verdict, with the fields of the JSON and a test case for each rule or figure. */
  public CheckReport check() {
    RuleVerdicts verdicts = verdicts();
    if (comparison.isEmpty()) {
      return check(verdicts.verdict(), rulesSummary(), verdicts.cases(), verdicts.doubts());
    }
    BaselineVerdict beside =
        BaselineVerdict.of(comparison.get(), verdicts, new EvidenceRules(this).answers());
    return check(
        beside.verdict(), beside.summary() + uncheckedAnswers(), beside.cases(), beside.doubts());
  }

  private CheckReport check(
      Verdict verdict, String figures, List<TestCase> cases, List<String> doubts) {
    return new CheckReport(
        verdict,
        run.measured().duration(),
        doubts,
        ReportJson.of(this),
        TestCase.withDoubts(cases, doubts),
        rulesSummary(),
        CheckReport.summary(verdict, figures, doubts));
  }

  /** Prints the rules, the findings and the comparison, for a terminal. */
  public void print(PrintWriter out) {
    out.println(headline());
    verdicts().print(out);
    findings().forEach(one -> out.println("- " + Display.withoutControls(one.message())));
    comparison.ifPresent(compared -> compared.print(out));
    out.println(run.origin());
    out.println(RuleVerdicts.NOT_AN_AUDIT);
  }

  private String headline() {
    Phase measured = run.measured();
    if (measured.total() == 0) {
      return Figures.capitalised(new RunRules(run).nothingMeasured());
    }
    String rate = Figures.decimal(measured.throughput(), 2);
    String timing =
        run.hasDelays() ? measured.onTimeText() + " on time" : "the share on time is missing";
    return "%s, %s a second, %s"
        .formatted(RunSections.length(measured), rate, run.isScheduled() ? timing : "unthrottled");
  }

  public Page page() {
    String name = system.get(SystemDescription.NAME).orElse(run.name());
    return new Page(
        Page.INTERACTIVE,
        "Benchmark report",
        name,
        run.origin(),
        RuleVerdicts.NOT_AN_AUDIT,
        sections());
  }

  private List<Section> sections() {
    RunSections own = new RunSections(this);
    SetupSections setup = new SetupSections(this);
    CheckSections checks = new CheckSections(this);
    List<Section> sections = new ArrayList<>();
    supplied.overviews().forEach(check -> sections.add(CheckSections.overview(check)));
    if (!sections.isEmpty() && run.measured().total() == 0) {
      sections.addAll(
          List.of(
              checks.subjects(),
              checks.validation(),
              checks.acid(),
              checks.recovery(),
              setup.data()));
      return sections;
    }
    sections.add(own.summary());
    comparison.map(Comparison::section).ifPresent(sections::add);
    sections.addAll(
        List.of(
            own.overTime(),
            own.rules(),
            own.findings(),
            checks.subjects(),
            own.latency(),
            own.lateness(),
            checks.validation(),
            new AnswersSection(this).section(),
            checks.acid(),
            checks.recovery(),
            setup.machine(),
            setup.data(),
            setup.price(),
            own.configuration()));
    return sections;
  }

  RuleVerdicts verdicts() {
    return new RuleVerdicts(
        Stream.concat(new RunRules(run).all().stream(), new EvidenceRules(this).all().stream())
            .toList(),
        trial);
  }

  List<RunFinding> findings() {
    List<RunFinding> findings = new ArrayList<>(RunFindings.of(run));
    evidence()
        .advice()
        .forEach(advice -> findings.add(new RunFinding(RunFinding.Topic.FILES, advice)));
    return findings;
  }

  Evidence evidence() {
    return new Evidence(supplied, item -> RunAttribution.of(item, run, trial));
  }

  Attribution attribution(SuppliedResult<?> item) {
    return evidence().attribution(item);
  }

  /** Says what the rules' verdict rests on. */
  String rulesSummary() {
    return verdicts().summary(evidence().vouched()) + uncheckedAnswers();
  }

  private String uncheckedAnswers() {
    boolean missing = new EvidenceRules(this).answers().status() == Rule.Status.MISSING;
    return missing ? "; " + AnswersRule.NOT_CHECKED : "";
  }

  /** Returns the operations a second for each unit of the three-year cost. */
  Optional<Double> throughputPerCost() {
    return system
        .threeYearCost()
        .filter(cost -> run.hasMeasurement())
        .map(cost -> run.measured().throughput() / cost);
  }

  /** Returns the run's settings, without the passwords that the driver copies along with them. */
  Optional<Map<String, String>> configuration() {
    return run.configuration().map(keys -> withoutSecrets(keys.asMap()));
  }

  private static Map<String, String> withoutSecrets(Map<String, String> keys) {
    Map<String, String> shown = new TreeMap<>(keys);
    shown.replaceAll(Secrets::value);
    return shown;
  }
}
