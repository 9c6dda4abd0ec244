package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.FaultyStore.Fault;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Stores that are serializable, but whose readers may be behind. */
class StaleReadsTest {
  // The rarer fault shows once in about 100 transactions of a history.
  private static final AcidSuite SUITE = AcidSuite.DEFAULT.transactions(1500);

  @Slow
  @ParameterizedTest
  @CsvSource({
    "LAGS, SCHEDULES",
    "LAGS, SPECIFICATION",
    "LAGS, HISTORY",
    "SOMETIMES_STALE, SPECIFICATION",
    "SOMETIMES_STALE, HISTORY"
  })
  void eachTierNamesThemAndNothingElse(Fault fault, Tier tier) {
    AcidResult result =
        SUITE
            .only(Set.of(tier))
            .repeat(fault == Fault.LAGS ? 1 : 3)
            .run(new FaultyStore(fault), Progress.NONE);

    assertThat(result.failures()).extracting(TestResult::name).containsExactly("stale-read");
    assertThat(result.failures().get(0).witness()).anyMatch(line -> line.contains("commit"));
    assertThat(result.allowedModels()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"LAGS", "SOMETIMES_STALE"})
  @Slow
  void theTextbookModelPassesAndSaysSo(Fault fault) {
    AcidResult result = SUITE.allowStaleReads().run(new FaultyStore(fault), Progress.NONE);

    assertThat(result.verdict())
        .as("%s %s", result.failures(), result.doubts())
        .isEqualTo(Verdict.PASS);
    assertThat(result.notes()).contains("stale reads were allowed");
    assertThat(Results.test(result, Tier.HISTORY, "stale-read").outcome())
        .isEqualTo(Outcome.ANOMALY);
  }

  @ParameterizedTest
  @CsvSource({"DROPS_CONCURRENT_COMMITS, lost-write", "FR, G-single"})
  void allowingThemExcusesNothingElse(Fault fault, String anomaly) {
    AcidSuite suite = SUITE.allowStaleReads().only(Set.of(Tier.HISTORY)).transactions(1000);

    assertThat(Results.seeking(Tier.HISTORY, anomaly, suite, fault, 20).failures())
        .extracting(TestResult::name)
        .contains(anomaly);
  }
}
