package io.snbkit.acid.internal;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import java.util.List;
import java.util.stream.Stream;

/** Tells which tiers ran. A tier has not run if the backend supports none of its tests. */
public final class TierCoverage {
  private TierCoverage() {}

  public static List<Tier> tiersRun(List<TestResult> tests) {
    return tests.stream()
        .filter(test -> test.outcome() != Outcome.UNSUPPORTED)
        .map(TestResult::tier)
        .distinct()
        .toList();
  }

  /** Returns those of the default tiers that did not run. */
  public static List<Tier> tiersLeftOut(List<TestResult> tests) {
    List<Tier> ran = tiersRun(tests);
    return Stream.of(Tier.SCHEDULES, Tier.SPECIFICATION, Tier.HISTORY)
        .filter(tier -> !ran.contains(tier))
        .toList();
  }
}
