package io.snbkit.junit;

import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/** Shows the cases of a finished check as JUnit tests. */
final class DynamicTests {
  private DynamicTests() {}

  static Stream<DynamicTest> of(CheckReport check) {
    return check.cases().stream()
        .map(test -> DynamicTest.dynamicTest(test.name(), () -> report(test)));
  }

  private static void report(TestCase test) {
    // The message repeats the name, since build tools often show a dynamic test by its number
    // alone.
    String message = (test.name() + ": " + test.message() + "\n" + test.detail()).strip();
    if (test.status() == TestCase.Status.SKIPPED) {
      Assumptions.abort(message);
    } else if (test.status() != TestCase.Status.PASSED) {
      Assertions.fail(message);
    }
  }
}
