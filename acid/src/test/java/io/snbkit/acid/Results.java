package io.snbkit.acid;

import io.snbkit.acid.FaultyStore.Fault;
import io.snbkit.dataset.Progress;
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

  /**
   * Runs the suite on a fresh store with one seed after another, until the anomaly shows in the
   * tier or the runs are used up. Returns the last result. Whether free-running threads meet in a
   * given way is chance, so no single run is sure to show it.
   */
  static AcidResult seeking(Tier tier, String anomaly, AcidSuite suite, Fault fault, int runs) {
    for (int seed = 1; ; seed++) {
      AcidResult result = suite.seed(seed).run(new FaultyStore(fault), Progress.NONE);
      if (seed == runs || test(result, tier, anomaly).outcome() == Outcome.ANOMALY) {
        return result;
      }
    }
  }
}
