package io.snbkit.sdk.internal;

import io.snbkit.sdk.Verdict;
import java.util.ArrayList;
import java.util.List;

/** One line of a check's result, as both the JUnit report and the JUnit classes show it. */
public record TestCase(String name, Status status, String message, String detail) {
  /** How a CI system is to count it. */
  public enum Status {
    PASSED,
    SKIPPED,
    FAILURE,
    ERROR;

    /** For the one case of a check that has no parts. Its doubts are a case of their own. */
    public static Status of(Verdict verdict) {
      return switch (verdict) {
        case PASS -> PASSED;
        case FAIL -> FAILURE;
        case INCONCLUSIVE -> SKIPPED;
      };
    }
  }

  /** A run without a verdict adds an error, so that no CI system shows it as green. */
  public static List<TestCase> withDoubts(List<TestCase> cases, List<String> doubts) {
    List<TestCase> all = new ArrayList<>(cases);
    if (!doubts.isEmpty()) {
      all.add(
          new TestCase(
              "run", Status.ERROR, Display.withoutControls(String.join("; ", doubts)), ""));
    }
    return all;
  }
}
