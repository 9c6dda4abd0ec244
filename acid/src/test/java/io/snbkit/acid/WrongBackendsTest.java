package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.FaultyStore.Fault;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** No wrong backend passes, and each planted anomaly is caught by the test of its name. */
class WrongBackendsTest {
  private static final AcidSuite SUITE = AcidSuite.DEFAULT.transactions(300);
  private static final AcidSuite SCHEDULES = SUITE.only(Set.of(Tier.SCHEDULES));

  private static AcidResult run(AcidSuite suite, Backend backend) {
    return suite.run(backend, Progress.NONE);
  }

  @Slow
  @ParameterizedTest
  @EnumSource(names = {"NONE", "NO_WAIT"})
  void aSoundStorePassesAndIsLeftEmpty(Fault fault) {
    FaultyStore store = new FaultyStore(fault);
    assertThat(run(SUITE, store).tests()).allMatch(test -> test.outcome() == Outcome.PREVENTED);
    assertThat(store.isEmpty()).isTrue();
  }

  @Slow
  @ParameterizedTest
  @CsvSource({
    "G0, G0, G0", "G1A, G1a, G1a", "G1B, G1b, G1b", "G1C, G1c, G1c", "IMP, IMP, IMP",
    "PMP, PMP, PMP", "OTV, OTV, OTV", "FR, FR, FR", "LU, LU-1, LU", "WS, WS, WS",
    "IGNORES_ROLLBACK, Rollback, Atomicity-RB", "GHOST_EDGES, Rollback, Atomicity-RB",
        "DROPS_CONCURRENT_COMMITS, LU-1, Atomicity-C"
  })
  void aPlantedFaultIsCaughtByItsScheduleAndByTheSpecificationsTest(
      Fault fault, String schedule, String loop) {
    AcidResult result =
        Results.seeking(
            Tier.SPECIFICATION,
            loop,
            SUITE.only(Set.of(Tier.SCHEDULES, Tier.SPECIFICATION)),
            fault,
            4);
    for (TestResult test :
        List.of(
            Results.test(result, Tier.SCHEDULES, schedule),
            Results.test(result, Tier.SPECIFICATION, loop))) {
      assertThat(result.failures()).contains(test);
      assertThat(test.witness()).isNotEmpty();
    }
    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
  }

  @Slow
  @ParameterizedTest
  @CsvSource({
    "G0, G0",
    "G1A, G1a",
    "G1B, G1b",
    "G1C, G1c",
    "FR, G-single",
    "WS, G2-item",
    "LU, lost-write",
    "DROPS_CONCURRENT_COMMITS, lost-write",
    "IGNORES_ROLLBACK, G1a"
  })
  void theHistoryShowsItToo(Fault fault, String anomaly) {
    // About one transaction in 2,000 shows G1b, one in 750 G1c, and one in 200 any of the others.
    int runs = fault == Fault.G1B || fault == Fault.G1C ? 100 : 20;
    AcidSuite suite = SUITE.only(Set.of(Tier.HISTORY)).transactions(1000);
    AcidResult result = Results.seeking(Tier.HISTORY, anomaly, suite, fault, runs);
    assertThat(result.failures()).extracting(TestResult::name).contains(anomaly);
  }

  @ParameterizedTest
  @CsvSource({"MERGES_INCREMENTS, FR-write", "DIRTY_EDGES, G1a"})
  void aFaultThatOnlyAScheduleLooksForIsCaught(Fault fault, String schedule) {
    assertThat(run(SCHEDULES, new FaultyStore(fault)).failures())
        .extracting(TestResult::name)
        .contains(schedule);
  }

  @Slow
  @Test
  void writersThatOnlyCommitAloneProveNothing() {
    AcidResult result =
        run(SUITE.only(Set.of(Tier.SPECIFICATION)), new FaultyStore(Fault.REFUSES_OVERLAP));
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @ParameterizedTest
  @CsvSource({"SPECIFICATION, Atomicity-C, 200", "HISTORY, lost-write, 1000"})
  @Slow
  void aLaterErrorLeavesAnAnomalyStanding(Tier tier, String anomaly, int failingCommit) {
    FaultyStore store = new FaultyStore(Fault.DROPS_CONCURRENT_COMMITS);
    AtomicInteger commits = new AtomicInteger();
    Backend backend =
        Intercepted.store(
            store,
            store.transactionInfo(),
            (method, proceed) -> {
              if (method.equals("commit") && commits.incrementAndGet() == failingCommit) {
                throw new UnavailableException("cut off");
              }
              return proceed.get();
            });
    AcidResult result = run(SUITE.only(Set.of(tier)).repeat(4).transactions(2000), backend);
    assertThat(commits).hasValueGreaterThanOrEqualTo(failingCommit);
    assertThat(result.failures()).extracting(TestResult::name).contains(anomaly);
  }

  @Test
  void commitsWithoutAnAnswerRaiseNoAlarmInTheHistory() {
    AcidResult result =
        run(
            SUITE.only(Set.of(Tier.HISTORY)).transactions(2000),
            new FaultyStore(Fault.LOSES_ANSWERS));
    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.tests().get(0).detail()).containsPattern(" [1-9]\\d+ unknown");
  }

  static Stream<Arguments> stubs() {
    Map<String, Object> canned =
        Map.of(
            "read",
            Observation.of(1, List.of()),
            "neighbours",
            List.of(),
            "addToEdges",
            0,
            "isWaiting",
            false);
    return Stream.of(
        Arguments.of("no storage", Intercepted.store((method, proceed) -> canned.get(method))),
        Arguments.of(
            "refuses everything",
            Intercepted.store(
                (method, proceed) -> {
                  throw new ConflictException("no");
                })),
        Arguments.of(
            "fails at everything",
            Intercepted.store(
                (method, proceed) -> {
                  throw new IllegalStateException("a bug");
                })),
        Arguments.of("drops concurrent commits", new FaultyStore(Fault.DROPS_CONCURRENT_COMMITS)),
        Arguments.of("ignores rollback", new FaultyStore(Fault.IGNORES_ROLLBACK)),
        Arguments.of("no transactions", FakeBackends.canned()));
  }

  @Slow
  @ParameterizedTest(name = "{0}")
  @MethodSource("stubs")
  void aStubPassesUnderNoClaim(String name, Backend stub) {
    AcidResult result = run(SUITE, stub);
    assertThat(result.verdict()).isNotEqualTo(Verdict.PASS);
    assertThat(result.allowedModels()).isEmpty();
    assertThat(run(SCHEDULES, stub).allowedModels()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "REFUSES_OVERLAP, IMP, refused even on unrelated items",
    "CANNED_WHEN_BUSY, G1a, a value that nobody wrote",
    "DROPS_CONCURRENT_COMMITS, IMP, does not match the commits"
  })
  void noAnomalyIsNotYetPrevention(Fault fault, String schedule, String reason) {
    TestResult test =
        Results.test(run(SCHEDULES, new FaultyStore(fault)), Tier.SCHEDULES, schedule);
    assertThat(test.outcome()).isEqualTo(Outcome.INCONCLUSIVE);
    assertThat(test.detail()).contains(reason);
  }

  @Test
  void anErrorInPlaceOfAConflictIsNeverPrevention() {
    AcidResult result =
        run(
            SUITE.claim(Model.READ_UNCOMMITTED),
            Intercepted.store(
                (method, proceed) -> {
                  try {
                    return proceed.get();
                  } catch (ConflictException e) {
                    throw new InternalException("syntax error");
                  }
                }));
    assertThat(result.tests())
        .filteredOn(test -> test.name().matches("WS|G2-item"))
        .hasSize(3)
        .allMatch(test -> test.outcome() == Outcome.ERROR);
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void aMissingPrimitiveMattersOnlyToTheClaimsThatNeedIt() {
    AcidResult result =
        run(
            SCHEDULES,
            Intercepted.store(
                (method, proceed) -> {
                  if (method.equals("addToEdges")) {
                    throw new NotImplementedException("no bulk updates");
                  }
                  return proceed.get();
                }));
    assertThat(Results.test(result, Tier.SCHEDULES, "PMP-write").outcome())
        .isEqualTo(Outcome.UNSUPPORTED);
    assertThat(result.doubts()).containsExactly("PMP-write: no bulk updates");
    assertThat(result.strongestModel()).contains(Model.REPEATABLE_READ);
  }

  @Test
  void aBackendThatIsLostIsNotCalledForEveryRemainingTest() {
    AtomicInteger commits = new AtomicInteger();
    AcidResult result =
        run(
            SUITE,
            Intercepted.store(
                (method, proceed) -> {
                  if (method.equals("commit") && commits.incrementAndGet() > 10) {
                    throw new UnavailableException("gone");
                  }
                  return proceed.get();
                }));
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().endsWith("other tests: gone");
    assertThat(commits).hasValue(11);
  }

  @Test
  void anAnomalyDoesNotCountIfAnotherRunHasClearedTheItems() {
    FaultyStore store = new FaultyStore(Fault.WS);
    AcidResult result = SCHEDULES.run(store, (step, done, total) -> store.setUp());
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).anyMatch(doubt -> doubt.contains("no other run"));
  }

  @Test
  void anInterruptedRunCleansUp() {
    FaultyStore store = new FaultyStore(Fault.NONE);
    AcidResult result = SUITE.run(store, (step, done, total) -> Thread.currentThread().interrupt());
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(store.isEmpty()).isTrue();
  }
}
