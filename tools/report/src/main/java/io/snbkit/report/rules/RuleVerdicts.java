package io.snbkit.report.rules;

import io.snbkit.report.page.Section;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.EnumNames;
import java.io.PrintWriter;
import java.util.List;

/**
 * All the rules of one run, and the verdict that they add up to.
 *
 * @param trial whether the rules about the size and the formalities of an audit are left out of the
 *     verdict
 */
public record RuleVerdicts(List<Rule> rules, boolean trial) {
  public static final String NOT_AN_AUDIT =
      "This report is not an audit: only an auditor whom LDBC has certified can make a result"
          + " official.";

  /** Tells whether a rule has a part in the verdict. */
  public boolean counts(Rule rule) {
    return !(trial && rule.id().excusedInTrial());
  }

  /** A rule that needs evidence, and was not judged, cannot be part of a pass. */
  public Verdict verdict(Rule rule) {
    return rule.status() == Rule.Status.MISSING && rule.id().needsEvidence(trial)
        ? Verdict.INCONCLUSIVE
        : rule.status().verdict();
  }

  public Verdict verdict() {
    return rules.stream()
        .filter(this::counts)
        .map(this::verdict)
        .reduce(Verdict.PASS, Verdict::and);
  }

  public List<String> doubts() {
    boolean failed = verdict() == Verdict.FAIL;
    return rules.stream()
        .filter(rule -> counts(rule) && verdict(rule) == Verdict.INCONCLUSIVE)
        // Beside a failure, the summary's list of what was not judged is enough.
        .filter(rule -> rule.status() != Rule.Status.MISSING || !failed)
        .map(rule -> rule.id().title() + ": " + rule.found())
        .toList();
  }

  /** Says what the verdict rests on, with the names of the results that the user vouches for. */
  public String summary(List<String> vouched) {
    int met = titles(Rule.Status.PASS).size();
    return (met == 1 ? "%s rule%s is met" : "%s rules%s are met")
            .formatted(met, trial ? " for a trial" : "")
        + listed("; not met: ", titles(Rule.Status.FAIL))
        + listed("; in doubt: ", titles(Rule.Status.INCONCLUSIVE))
        + listed("; not judged: ", titles(Rule.Status.MISSING))
        + listed("; the user vouches for ", vouched);
  }

  private List<String> titles(Rule.Status status) {
    return rules.stream()
        .filter(rule -> counts(rule) && rule.status() == status)
        .filter(rule -> status != Rule.Status.MISSING || rule.id().needsEvidence(false))
        .map(rule -> rule.id().title())
        .toList();
  }

  private static String listed(String lead, List<String> names) {
    return names.isEmpty() ? "" : lead + String.join(", ", names);
  }

  /** Says in a word how a rule came out. */
  public String label(Rule rule) {
    return !counts(rule) && rule.status() != Rule.Status.PASS
        ? "excused"
        : EnumNames.id(rule.status());
  }

  public List<TestCase> cases() {
    return rules.stream().map(this::testCase).toList();
  }

  public TestCase testCase(Rule rule) {
    boolean judged = counts(rule) && rule.status() != Rule.Status.MISSING;
    TestCase.Status status = judged ? TestCase.Status.of(verdict(rule)) : TestCase.Status.SKIPPED;
    String name = EnumNames.id((Enum<?>) rule.id());
    return new TestCase(name, status, rule.found(), rule.id().requirement());
  }

  public Section.Tile tile() {
    String verdict = EnumNames.id(verdict());
    return new Section.Tile(
        trial ? "Rules for a trial" : "Rules", Section.Cell.judged(verdict, verdict));
  }

  /** Starts the section of the rules, for the caller to add its table. */
  public Section section() {
    Section section = new Section("Rules");
    return trial
        ? section.paragraph(
            "A trial is excused from the rules about the size and the form of a run.")
        : section;
  }

  public void print(PrintWriter out) {
    TextTable table = new TextTable("Rule", "Verdict", "Found");
    for (Rule rule : rules) {
      String remark =
          rule.status() == Rule.Status.FAIL ? " (required: " + rule.id().requirement() + ")" : "";
      table.add(List.of(rule.id().title(), label(rule), rule.found() + remark));
      rule.driver().ifPresent(own -> table.add(List.of("  by the driver's rule", "", own)));
    }
    table.print(out);
  }
}
