package io.snbkit.acid.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.acid.AcidResult;
import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.internal.TestCase;
import java.util.ArrayList;
import java.util.List;

/** A result as the fields of the JSON report, and as test cases. */
public final class AcidReport {
  private AcidReport() {}

  /** The schedules are under {@code tests}, and each other tier is under its own name. */
  public static ObjectNode json(AcidResult result) {
    ObjectNode report =
        JsonNodeFactory.instance
            .objectNode()
            .put("backend", result.backend())
            .put("isolation", result.isolation().map(Names::id).orElse(null))
            .put("oneShot", result.oneShot())
            .put("claim", result.claim().map(Names::id).orElse(null))
            .put("strongestModel", result.strongestModel().map(Names::id).orElse(null))
            .put("seed", result.seed());
    result.allowedModels().stream().map(Names::id).forEach(report.putArray("allowedModels")::add);
    for (Tier tier : Tier.values()) {
      ArrayNode tests = report.putArray(tier == Tier.SCHEDULES ? "tests" : Names.id(tier));
      for (TestResult test : result.tests(tier)) {
        ObjectNode entry =
            tests
                .addObject()
                .put("name", test.name())
                .put("outcome", Names.id(test.outcome()))
                .put(
                    "forbidden",
                    result.claim().map(claim -> claim.forbids(test)).orElse(tier == Tier.UPDATES))
                .put("preventedBy", test.preventedBy().isEmpty() ? null : test.preventedBy())
                .put("detail", test.detail());
        test.witness().forEach(entry.putArray("witness")::add);
      }
    }
    return report;
  }

  /** An anomaly that the claim permits shows as skipped, with its description. */
  public static List<TestCase> cases(AcidResult result) {
    List<TestCase> cases = new ArrayList<>();
    for (TestResult test : result.tests()) {
      TestCase.Status status =
          switch (test.outcome()) {
            case PREVENTED -> TestCase.Status.PASSED;
            case ANOMALY ->
                result.failures().contains(test)
                    ? TestCase.Status.FAILURE
                    : TestCase.Status.SKIPPED;
            case INCONCLUSIVE, UNSUPPORTED -> TestCase.Status.SKIPPED;
            case ERROR -> TestCase.Status.ERROR;
          };
      cases.add(
          new TestCase(
              Names.id(test.tier()) + " " + test.name(),
              status,
              outcome(result, test) + ": " + test.detail(),
              String.join("\n", test.witness())));
    }
    return TestCase.withDoubts(cases, result.doubts());
  }

  /** Such as "prevented by blocking" or "anomaly, permitted". */
  public static String outcome(AcidResult result, TestResult test) {
    if (test.outcome() == Outcome.ANOMALY) {
      return result.failures().contains(test) ? "ANOMALY, forbidden" : "anomaly, permitted";
    }
    return Names.id(test.outcome())
        + (test.preventedBy().isEmpty() ? "" : " by " + test.preventedBy());
  }
}
