package io.snbkit.results;

import io.snbkit.results.json.ResultFields;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;

/**
 * Any check's result, in the form that the terminal and the result files need.
 *
 * @param covered what was tested, for the result's subject
 * @param summary the last lines on the terminal, which start with the verdict
 */
public record CheckReport(
    Verdict verdict,
    Duration duration,
    List<String> doubts,
    ResultFields fields,
    List<TestCase> cases,
    String covered,
    String summary) {
  /** Reports a check that has no parts. Its message is its doubt, if it reached no verdict. */
  public static CheckReport single(
      String name, Verdict verdict, String message, Duration duration, ResultFields fields) {
    List<String> doubts = verdict == Verdict.INCONCLUSIVE ? List.of(message) : List.of();
    List<TestCase> cases = TestCase.single(name, verdict, message, "", doubts);
    String summary = summary(verdict, message, List.of());
    return new CheckReport(verdict, duration, doubts, fields, cases, message, summary);
  }

  /** Puts the verdict and the figures on one line, and each remark on a line below it. */
  public static String summary(Verdict verdict, String figures, List<String> remarks) {
    StringJoiner lines = new StringJoiner("\n  ").add(verdict + ": " + figures);
    remarks.forEach(remark -> lines.add(Display.withoutControls(remark)));
    return lines.toString();
  }

  /** Words what a run of operations has covered. */
  public static String coverage(long operations, long types) {
    return "%s operations of %s of the %s types"
        .formatted(operations, types, OperationType.values().length);
  }

  public CheckReport withTexts(String covered, String summary) {
    return new CheckReport(verdict, duration, doubts, fields, cases, covered, summary);
  }

  /** Adds a line below the verdict. */
  public CheckReport withRemark(String remark) {
    return withTexts(covered, summary + "\n  " + remark);
  }

  public ResultJson<?> json(String command, ResultSubject subject) {
    double seconds = ResultJson.seconds(duration);
    return new ResultJson<>(
        ResultJson.VERSION, command, verdict, seconds, doubts, subject.covering(covered), fields);
  }
}
