package io.snbkit.acid;

import java.util.Map;
import java.util.stream.Collectors;

final class Results {
  private Results() {}

  static Map<String, String> outcomes(AcidResult result, Tier tier) {
    return result.tests(tier).stream()
        .collect(Collectors.toMap(TestResult::name, test -> test.outcome().name()));
  }

  static TestResult test(AcidResult result, Tier tier, String name) {
    return result.tests(tier).stream()
        .filter(test -> test.name().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
