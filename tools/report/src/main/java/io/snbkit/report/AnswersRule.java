package io.snbkit.report;

import io.snbkit.report.evidence.SuppliedResult;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.List;

/** What a check of a run's answers shows, and the words for it. */
final class AnswersRule {
  static final String NOT_CHECKED = "the run's answers were not checked";

  private AnswersRule() {}

  /** Tells whether a result judged no read, and has not found a lost update either. */
  static boolean hasNoFinding(SuppliedResult<AnswersJson> item) {
    return !item.fields().notChecked().isEmpty() && item.verdict() != Verdict.FAIL;
  }

  static Verdict verdict(SuppliedResult<AnswersJson> item) {
    AnswersJson answers = item.fields();
    boolean decided =
        answers.checked() == 0 ? answers.verified() > 0 : answers.checked() > answers.undecided();
    return item.verdict().and(decided ? Verdict.PASS : Verdict.INCONCLUSIVE);
  }

  static long unverified(AnswersJson answers) {
    return answers.acknowledged() - answers.verified() - answers.lost();
  }

  static String notChecked(AnswersJson answers) {
    return NOT_CHECKED + " (" + answers.notChecked() + ")";
  }

  static String found(AnswersJson answers) {
    List<String> parts = new ArrayList<>();
    parts.add(
        answers.notChecked().isEmpty()
            ? "%s reads checked, %s wrong, %s undecided"
                .formatted(
                    Figures.count(answers.checked()),
                    Figures.count(answers.mismatched()),
                    Figures.count(answers.undecided()))
            : notChecked(answers));
    if (answers.notChecked().isEmpty() || answers.verified() + answers.lost() > 0) {
      parts.add(
          "%s updates, %s lost, %s not verified"
              .formatted(
                  Figures.count(answers.acknowledged()),
                  Figures.count(answers.lost()),
                  Figures.count(unverified(answers))));
    }
    return String.join("; ", parts);
  }
}
