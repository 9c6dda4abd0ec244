package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.testkit.AnomalyMatrix;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole suite on the reference engine. The system tests repeat it over HTTP and gRPC. */
class EngineTest {
  @TempDir private static Path folder;
  private static Dataset data;
  @AutoClose private static Backend engine;

  @BeforeAll
  static void start() {
    data = Engines.data(folder);
    engine = Engines.open(data);
  }

  private static AcidResult run(boolean oneShot, AcidSuite suite) {
    return (oneShot ? suite.oneShot() : suite).run(engine, Progress.NONE);
  }

  @Slow
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void serializablePassesEveryTier(boolean oneShot) {
    AcidResult result = run(oneShot, AcidSuite.DEFAULT.transactions(500).updates(data));

    assertThat(result.tests())
        .hasSize(20 + 12 + 10 + 7)
        .allMatch(test -> test.outcome() == Outcome.PREVENTED);
    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.isolation()).contains(Isolation.SERIALIZABLE);
    assertThat(result.strongestModel()).contains(Model.SERIALIZABLE);
    assertThat(result.oneShot()).isEqualTo(oneShot);
    assertThat(result.tests(Tier.SCHEDULES))
        .extracting(TestResult::name, TestResult::preventedBy)
        .contains(tuple("IMP", "snapshot"), tuple("WS", "abort"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Slow
  void theWeakerLevelsHavePostgresAnomalies(boolean oneShot) {
    AcidResult committed = run(oneShot, AcidSuite.DEFAULT.isolation(Isolation.READ_COMMITTED));
    assertThat(Results.outcomes(committed, Tier.SCHEDULES))
        .isEqualTo(AnomalyMatrix.outcomes(AnomalyMatrix.READ_COMMITTED));
    assertThat(committed.verdict()).as("%s", committed.tests()).isEqualTo(Verdict.PASS);
    assertThat(committed.strongestModel()).contains(Model.MONOTONIC_ATOMIC_VIEW);

    AcidResult snapshot =
        run(oneShot, AcidSuite.DEFAULT.isolation(Isolation.SNAPSHOT).claim(Model.SERIALIZABLE));
    assertThat(Results.outcomes(snapshot, Tier.SCHEDULES))
        .isEqualTo(AnomalyMatrix.outcomes(AnomalyMatrix.SNAPSHOT));
    assertThat(snapshot.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(snapshot.failures())
        .extracting(TestResult::name)
        .containsExactly("WS", "WS-pred", "WS-race", "WS-pred-race", "WS", "G2-item");
    assertThat(snapshot.strongestModel()).contains(Model.SNAPSHOT_ISOLATION);
  }

  @Test
  void anAnomalyIsToldStepByStep() {
    AcidResult result =
        run(
            false,
            AcidSuite.DEFAULT.isolation(Isolation.READ_COMMITTED).only(Set.of(Tier.SCHEDULES)));
    assertThat(String.join("\n", Results.test(result, Tier.SCHEDULES, "LU-rw").witness()))
        .matches(
            """
            given  (person \\d+) = (\\d+)
               1.  A  read \\1: \\2
               2.  B  read \\1: \\2
               3.  A  write \\1 = \\d+
               4.  B  write \\1 = (\\d+)
               5.  A  commit
               6.  B  commit
            then   read \\1: \\3\
            """);
  }

  @Slow
  @Test
  void aSavedHistoryGivesTheSameFindingsAndCanBeJudgedByAnotherClaim() {
    Path file = folder.resolve("history.jsonl");
    AcidResult live =
        run(
            false,
            AcidSuite.DEFAULT
                .isolation(Isolation.SNAPSHOT)
                .only(Set.of(Tier.HISTORY))
                .saveHistory(file));
    AcidResult saved = AcidSuite.DEFAULT.checkHistory(file);
    assertThat(saved.tests()).isEqualTo(live.tests());
    assertThat(saved.verdict()).isEqualTo(Verdict.PASS);
    assertThat(AcidSuite.DEFAULT.claim(Model.SERIALIZABLE).checkHistory(file).failures())
        .extracting(TestResult::name)
        .containsExactly("G2-item");
  }

  @Test
  @Slow
  void repeatsAreCounted() {
    AcidResult result =
        run(
            false,
            AcidSuite.DEFAULT
                .isolation(Isolation.READ_COMMITTED)
                .only(Set.of(Tier.SPECIFICATION))
                .repeat(3));
    assertThat(Results.test(result, Tier.SPECIFICATION, "LU").detail())
        .startsWith("192 committed")
        .endsWith("(3 of 3 runs)");
    assertThat(Results.test(result, Tier.SPECIFICATION, "IMP").detail())
        .matches(".* read two versions .*\\([123] of 3 runs\\)");
  }
}
