package io.snbkit.acid.internal.run;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Failures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The result of a test, before it has its name. */
public record Finding(Outcome outcome, String preventedBy, String detail, List<String> witness) {
  public static Finding prevented(String by, String evidence) {
    return new Finding(Outcome.PREVENTED, by, evidence, List.of());
  }

  public static Finding anomaly(String what, List<String> witness) {
    return new Finding(Outcome.ANOMALY, "", what, witness);
  }

  public static Finding inconclusive(String why) {
    return new Finding(Outcome.INCONCLUSIVE, "", why, List.of());
  }

  public static Finding unsupported(String why) {
    return new Finding(Outcome.UNSUPPORTED, "", why, List.of());
  }

  /** What a failure that ended a test means. It never means prevention. */
  public static Finding of(RuntimeException thrown) {
    SnbException failure = Failures.asReported(thrown);
    String message = Display.withoutControls(failure.getMessage());
    return switch (failure.code()) {
      case NOT_IMPLEMENTED -> unsupported(message);
      case CONFLICT -> inconclusive("a transaction that ran alone was refused: " + message);
      default -> new Finding(Outcome.ERROR, "", message, List.of());
    };
  }

  public static Map<String, Finding> forAll(List<String> names, Finding finding) {
    Map<String, Finding> findings = new LinkedHashMap<>();
    names.forEach(name -> findings.put(name, finding));
    return findings;
  }

  public TestResult as(Tier tier, String name) {
    return new TestResult(tier, name, outcome, preventedBy, detail, witness);
  }
}
