package io.snbkit.acid.internal.run;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Holds the result of a test before the test's name is added. */
public record TestVerdict(
    Outcome outcome, String preventedBy, String detail, List<String> witness) {
  public static TestVerdict prevented(String by, String evidence) {
    return new TestVerdict(Outcome.PREVENTED, by, evidence, List.of());
  }

  public static TestVerdict anomaly(String what, List<String> witness) {
    return new TestVerdict(Outcome.ANOMALY, "", what, witness);
  }

  public static TestVerdict inconclusive(String why) {
    return new TestVerdict(Outcome.INCONCLUSIVE, "", why, List.of());
  }

  public static TestVerdict unsupported(String why) {
    return new TestVerdict(Outcome.UNSUPPORTED, "", why, List.of());
  }

  /** Turns the failure that ended a test into its verdict, which is never "prevented". */
  public static TestVerdict of(RuntimeException thrown) {
    SnbException failure = Failures.asReported(thrown);
    String message = Display.withoutControls(failure.getMessage());
    return switch (failure.code()) {
      case NOT_IMPLEMENTED -> unsupported(message);
      case CONFLICT -> inconclusive("a transaction that ran alone was refused: " + message);
      default -> new TestVerdict(Outcome.ERROR, "", message, List.of());
    };
  }

  public static Map<String, TestVerdict> forAll(List<String> names, TestVerdict verdict) {
    Map<String, TestVerdict> verdicts = new LinkedHashMap<>();
    names.forEach(name -> verdicts.put(name, verdict));
    return verdicts;
  }

  /** Returns the same verdict, with these words before its detail. */
  public TestVerdict after(String words) {
    return new TestVerdict(outcome, preventedBy, words + detail, witness);
  }

  public TestResult as(Tier tier, String name) {
    return new TestResult(tier, name, outcome, preventedBy, detail, witness);
  }
}
