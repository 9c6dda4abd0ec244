package io.snbkit.sdk.internal;

import java.util.ArrayList;
import java.util.List;

/** One line of a check's result, as both the JUnit report and the JUnit classes show it. */
public record TestCase(String name, Status status, String message, String detail) {
  /** How a CI system is to count it. */
  public enum Status {
    PASSED,
    SKIPPED,
    FAILURE,
    ERROR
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
