package io.snbkit.report;

import io.snbkit.driver.formats.results.Phase;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.CalibrationJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.io.PrintWriter;
import java.math.BigDecimal;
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
  static final String NOT_AN_AUDIT =
      "This report is not an audit: only an auditor whom LDBC has certified can make a result"
          + " official.";

  /** Returns the verdict, with the fields of the JSON and a test case for each rule or figure. */
  public CheckReport check() {
    if (comparison.isEmpty()) {
      List<TestCase> cases = rules().stream().map(this::testCase).toList();
      return check(rulesVerdict(), rulesSummary(), cases, rulesDoubts());
    }
    // Beside a baseline only one rule counts, since a wrong answer may be quicker than a right one.
    BaselineComparison compared = comparison.get();
    Rule answers = new EvidenceRules(this).answers();
    List<TestCase> cases = new ArrayList<>(compared.cases());
    cases.add(testCase(answers));
    List<String> doubts = new ArrayList<>(compared.doubts());
    if (answers.status() == Rule.Status.INCONCLUSIVE) {
      doubts.add(answers.id().title + ": " + answers.found());
    }
    String failed = answers.status() == Rule.Status.FAIL ? "; not met: " + answers.id().title : "";
    String figures = compared.summary() + failed + uncheckedAnswers();
    return check(compared.verdict().and(verdict(answers)), figures, cases, doubts);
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
    TextTable rules = new TextTable("Rule", "Verdict", "Found");
    for (Rule rule : rules()) {
      String remark =
          rule.status() == Rule.Status.FAIL ? " (required: " + rule.id().requirement + ")" : "";
      rules.add(List.of(rule.id().title, label(rule), rule.found() + remark));
      rule.driver().ifPresent(own -> rules.add(List.of("  by the driver's rule", "", own)));
    }
    rules.print(out);
    findings().forEach(one -> out.println("- " + Display.withoutControls(one.message())));
    comparison.ifPresent(compared -> print(compared, out));
    out.println(run.origin());
    out.println(AuditReport.NOT_AN_AUDIT);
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

  private static void print(BaselineComparison comparison, PrintWriter out) {
    TextTable table =
        new TextTable("Figure", "Unit", "Baseline", "This run", "Change, %", "Outcome");
    for (BaselineComparison.Change change : comparison.changes()) {
      table.add(
          List.of(
              change.name(),
              change.unit(),
              number(change.shown(change.baseline())),
              number(change.shown(change.run())),
              number(comparison.shownPercent(change)),
              EnumNames.id(change.outcome())));
    }
    table.print(out);
    comparison.warnings().forEach(warning -> out.println("Warning: " + warning));
  }

  private static Object number(Optional<BigDecimal> value) {
    return value.isPresent() ? value.get() : TextTable.NO_NUMBER;
  }

  private TestCase testCase(Rule rule) {
    boolean judged = counts(rule) && rule.status() != Rule.Status.MISSING;
    TestCase.Status status = judged ? TestCase.Status.of(verdict(rule)) : TestCase.Status.SKIPPED;
    return new TestCase(EnumNames.id(rule.id()), status, rule.found(), rule.id().requirement);
  }

  List<Rule> rules() {
    return Stream.concat(new RunRules(run).all().stream(), new EvidenceRules(this).all().stream())
        .toList();
  }

  /** Tells whether a rule has a part in the verdict. */
  boolean counts(Rule rule) {
    return !(trial && rule.id().excusedInTrial);
  }

  List<RunFinding> findings() {
    List<RunFinding> findings = new ArrayList<>(RunFindings.of(run));
    for (String source : sources(Attribution.Standing.UNATTRIBUTED)) {
      String message =
          source
              + " is unattributed, and does not count. If you know that it is about this run's"
              + " system and data, name it with --vouch.";
      findings.add(new RunFinding(RunFinding.Topic.FILES, message));
    }
    return findings;
  }

  private List<String> sources(Attribution.Standing standing) {
    return attributable().stream()
        .filter(item -> attribution(item).standing() == standing)
        .map(SuppliedResult::source)
        .toList();
  }

  /** Returns the results that are about a system. A calibration is about a machine. */
  List<SuppliedResult<?>> attributable() {
    return supplied.all().stream()
        .filter(item -> !(item.fields() instanceof CalibrationJson))
        .toList();
  }

  Attribution attribution(SuppliedResult<?> item) {
    return Attribution.of(item, run, trial);
  }

  /**
   * An audit's rule that was not judged cannot be part of a pass, except in a trial. Even a trial
   * needs the log, since nothing else shows that the run was on time.
   */
  Verdict verdict(Rule rule) {
    boolean needed = trial ? rule.id() == Rule.Id.COMPLETE : rule.id().needsEvidence();
    return rule.status() == Rule.Status.MISSING && needed
        ? Verdict.INCONCLUSIVE
        : rule.status().verdict();
  }

  Verdict rulesVerdict() {
    return rules().stream()
        .filter(this::counts)
        .map(this::verdict)
        .reduce(Verdict.PASS, Verdict::and);
  }

  private List<String> rulesDoubts() {
    boolean failed = rulesVerdict() == Verdict.FAIL;
    return rules().stream()
        .filter(rule -> counts(rule) && verdict(rule) == Verdict.INCONCLUSIVE)
        // Beside a failure, the summary's list of what was not judged is enough.
        .filter(rule -> rule.status() != Rule.Status.MISSING || !failed)
        .map(rule -> rule.id().title + ": " + rule.found())
        .toList();
  }

  private List<String> titles(Rule.Status status) {
    return rules().stream()
        .filter(rule -> counts(rule) && rule.status() == status)
        .filter(rule -> status != Rule.Status.MISSING || rule.id().needsEvidence())
        .map(rule -> rule.id().title)
        .toList();
  }

  /** Says what {@link #rulesVerdict} rests on. */
  String rulesSummary() {
    return "%s rules%s are met"
            .formatted(titles(Rule.Status.PASS).size(), trial ? " for a trial" : "")
        + listed("; not met: ", titles(Rule.Status.FAIL))
        + listed("; in doubt: ", titles(Rule.Status.INCONCLUSIVE))
        + listed("; not judged: ", titles(Rule.Status.MISSING))
        + listed("; the user vouches for ", sources(Attribution.Standing.VOUCHED))
        + uncheckedAnswers();
  }

  private String uncheckedAnswers() {
    boolean missing = new EvidenceRules(this).answers().status() == Rule.Status.MISSING;
    return missing ? "; " + AnswersRule.NOT_CHECKED : "";
  }

  private static String listed(String lead, List<String> names) {
    return names.isEmpty() ? "" : lead + String.join(", ", names);
  }

  /** Says in a word how a rule came out. */
  String label(Rule rule) {
    return !counts(rule) && rule.status() != Rule.Status.PASS
        ? "excused"
        : EnumNames.id(rule.status());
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

  static Map<String, String> withoutSecrets(Map<String, String> keys) {
    Map<String, String> shown = new TreeMap<>(keys);
    shown.replaceAll(Secrets::value);
    return shown;
  }
}
