package io.snbkit.report.baseline;

import io.snbkit.report.rules.Rule;
import io.snbkit.report.rules.RuleVerdicts;
import io.snbkit.results.TestCase;
import io.snbkit.sdk.Verdict;
import java.util.ArrayList;
import java.util.List;

/** The verdict of a report that has a baseline. */
public record BaselineVerdict(
    Verdict verdict, String summary, List<TestCase> cases, List<String> doubts) {
  /**
   * Beside a baseline only one rule counts, since a wrong answer may be quicker than a right one.
   *
   * @param answers the rule about the system's answers, which needs no evidence here
   */
  public static BaselineVerdict of(Comparison compared, RuleVerdicts rules, Rule answers) {
    List<TestCase> cases = new ArrayList<>(compared.cases());
    cases.add(rules.testCase(answers));
    List<String> doubts = new ArrayList<>(compared.doubts());
    if (answers.status() == Rule.Status.INCONCLUSIVE) {
      doubts.add(answers.id().title() + ": " + answers.found());
    }
    String failed =
        answers.status() == Rule.Status.FAIL ? "; not met: " + answers.id().title() : "";
    return new BaselineVerdict(
        compared.verdict().and(answers.status().verdict()),
        compared.summary() + failed,
        cases,
        doubts);
  }
}
