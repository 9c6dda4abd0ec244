package io.snbkit.results;

import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.List;

/** One line of a check's result, as both the JUnit report and the JUnit classes show it. */
public record TestCase(String name, Status status, String message, String detail) {
  /** How a CI system counts a case. */
  public enum Status {
    PASSED,
    SKIPPED,
    FAILURE,
    ERROR;

    public static Status of(Verdict verdict) {
      return switch (verdict) {
        case PASS -> PASSED;
        case FAIL -> FAILURE;
        case INCONCLUSIVE -> SKIPPED;
      };
    }
  }

  /** Lists the cases of a check that has no parts. */
  public static List<TestCase> single(
      String name, Verdict verdict, String message, String detail, List<String> doubts) {
    return withDoubts(List.of(new TestCase(name, Status.of(verdict), message, detail)), doubts);
  }

  /** A run without a verdict adds an error, so that no CI system shows it as green. */
  public static List<TestCase> withDoubts(List<TestCase> cases, List<String> doubts) {
    List<TestCase> all = new ArrayList<>(cases);
    if (!doubts.isEmpty()) {
      String message = Display.withoutControls(String.join("; ", doubts));
      all.add(new TestCase("run", Status.ERROR, message, ""));
    }
    return all;
  }
}
