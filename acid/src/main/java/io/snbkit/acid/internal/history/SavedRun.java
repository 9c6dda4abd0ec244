package io.snbkit.acid.internal.history;

import io.snbkit.acid.Model;
import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.sdk.transaction.Isolation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Holds what a history's file says of the run that made it, so that a check gives the run's
 * verdict.
 *
 * @param notes the remarks that qualified the verdict
 * @param doubts why the run could not pass, whatever its tests found
 * @param results what the run found that its transactions do not show
 */
public record SavedRun(
    String backend,
    Isolation isolation,
    boolean oneShot,
    Model claim,
    long seed,
    boolean allowStaleReads,
    List<String> notes,
    List<String> doubts,
    List<TestResult> results) {
  /**
   * Picks the results that a checker could not find again: the failures that ended the history, a
   * stale read of the suite's marker, and the tests that are not the checker's.
   */
  public static List<TestResult> beyondTheChecker(List<TestResult> tests, List<String> checkers) {
    List<TestResult> kept = new ArrayList<>();
    for (TestResult test : tests) {
      boolean failed = test.outcome() == Outcome.ERROR || test.outcome() == Outcome.UNSUPPORTED;
      boolean stale = test.outcome() == Outcome.ANOMALY && test.name().equals(StaleReads.NAME);
      if (test.tier() == Tier.HISTORY && (failed || stale || !checkers.contains(test.name()))) {
        kept.add(test);
      }
    }
    return kept;
  }

  /** Adds the run's own results to the checker's. An anomaly in the transactions always stands. */
  public List<TestResult> addTo(List<TestResult> checked) {
    Map<String, TestResult> byName = new LinkedHashMap<>();
    checked.forEach(test -> byName.put(test.name(), test));
    for (TestResult saved : results) {
      boolean overrules = saved.outcome() != Outcome.PREVENTED;
      byName.merge(
          saved.name(),
          saved,
          (found, same) -> overrules && found.outcome() != Outcome.ANOMALY ? saved : found);
    }
    return List.copyOf(byName.values());
  }
}
