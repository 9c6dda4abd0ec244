package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.FaultyStore.Fault;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stores that abort some commits for no reason, as every model allows. */
class SpuriousAbortsTest {
  private static final AcidSuite SCHEDULES = AcidSuite.DEFAULT.only(Set.of(Tier.SCHEDULES));

  private static Backend aborting(Fault fault, double share, long seed) {
    FaultyStore store = new FaultyStore(fault);
    Random random = new Random(seed);
    return Intercepted.store(
        store,
        store.transactionInfo(),
        (method, proceed) -> {
          if (method.equals("commit") && random.nextDouble() < share) {
            throw new ConflictException("for no reason");
          }
          return proceed.get();
        });
  }

  @Slow
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aSoundStorePasses(long seed) {
    AcidResult result =
        AcidSuite.DEFAULT.transactions(300).run(aborting(Fault.NONE, 0.05, seed), Progress.NONE);

    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.PASS);
  }

  @Slow
  @Test
  void anAbortThatComesByChanceIsNoPrevention() {
    for (long seed = 1; seed <= 12; seed++) {
      assertThat(SCHEDULES.run(aborting(Fault.WS, 0.05, seed), Progress.NONE).failures())
          .extracting(TestResult::name)
          .contains("WS", "WS-pred");
    }
  }
}
