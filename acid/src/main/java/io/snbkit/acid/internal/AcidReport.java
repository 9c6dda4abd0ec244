package io.snbkit.acid.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.acid.AcidResult;
import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.acid.internal.run.StaleReads;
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
            .put("seed", result.seed())
            .put("allowStaleReads", result.allowsStaleReads());
    Coverage.tiersRun(result.tests()).stream()
        .map(Names::id)
        .forEach(report.putArray("tiers")::add);
    Coverage.tiersLeftOut(result.tests()).stream()
        .map(Names::id)
        .forEach(report.putArray("tiersNotRun")::add);
    result.notes().forEach(report.putArray("notes")::add);
    result.allowedModels().stream().map(Names::id).forEach(report.putArray("allowedModels")::add);
    for (Tier tier : Tier.values()) {
      ArrayNode tests = report.putArray(tier == Tier.SCHEDULES ? "tests" : Names.id(tier));
      for (TestResult test : result.tests(tier)) {
        ObjectNode entry =
            tests
                .addObject()
                .put("name", test.name())
                .put("outcome", Names.id(test.outcome()))
                .put("forbidden", isForbidden(result, test))
                .put("preventedBy", test.preventedBy().isEmpty() ? null : test.preventedBy())
                .put("detail", test.detail());
        test.witness().forEach(entry.putArray("witness")::add);
      }
    }
    return report;
  }

  private static boolean isForbidden(AcidResult result, TestResult test) {
    return !(result.allowsStaleReads() && test.name().equals(StaleReads.NAME))
        && result.claim().map(claim -> claim.forbids(test)).orElse(test.tier() == Tier.UPDATES);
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
    if (result.allowsStaleReads()) {
      cases.add(
          new TestCase("fresh reads", TestCase.Status.SKIPPED, "stale reads were allowed", ""));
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
