package io.snbkit.audit.answers;

import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.report.WorkloadReport;
import java.util.ArrayList;
import java.util.List;

/**
 * A run of snbkit's own runner together with the check of its answers.
 *
 * @param answers also says so if they were not checked
 */
public record CheckedRehearsal(WorkloadResult run, AnswerReport answers) {
  /**
   * A wrong answer fails the run, even one that ended early. Answers that snbkit could not check
   * leave the run's verdict as it is, but a backend that fails to answer afterwards does not pass.
   */
  public Verdict verdict() {
    if (answers.verdict() == Verdict.FAIL) {
      return Verdict.FAIL;
    }
    return run.verdict() == Verdict.PASS && !unfinished().isEmpty()
        ? Verdict.INCONCLUSIVE
        : run.verdict();
  }

  private List<String> unfinished() {
    return Thread.currentThread().isInterrupted() && answers.verdict() != Verdict.PASS
        ? List.of("the check of the answers was interrupted")
        : answers.backendFailure().stream().toList();
  }

  public CheckReport check() {
    WorkloadReport report = new WorkloadReport(run);
    CheckReport timing = report.check();
    List<String> doubts = new ArrayList<>(run.doubts());
    if (doubts.isEmpty()) {
      doubts.addAll(unfinished());
    }
    List<String> remarks = new ArrayList<>(doubts);
    if (doubts.isEmpty()) {
      answers.notChecked().ifPresent(remarks::add);
    }
    List<TestCase> cases = new ArrayList<>(timing.cases());
    // A check that was left out is skipped, so that a run which passes has no error in its cases.
    cases.addAll(
        answers.verdict() == Verdict.INCONCLUSIVE && unfinished().isEmpty()
            ? List.of(
                new TestCase(
                    AnswersJson.CHECK,
                    TestCase.Status.SKIPPED,
                    answers.figures(),
                    answers.notChecked().orElse("")))
            : answers.check().cases());
    return new CheckReport(
        verdict(),
        timing.duration(),
        doubts,
        report.json(answers.json()),
        cases,
        timing.covered(),
        CheckReport.summary(verdict(), report.outcome() + "; " + answers.figures(), remarks));
  }
}
