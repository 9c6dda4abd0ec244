package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.ReplicatedStore.Flaw;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.testkit.Slow;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The three tiers of transactions on a database of several nodes. */
class NodesTest {
  private static final AcidSuite SUITE = AcidSuite.DEFAULT.transactions(300);
  private static final AcidSuite SCHEDULES = SUITE.only(Set.of(Tier.SCHEDULES));
  private static final AcidSuite HISTORY = SUITE.only(Set.of(Tier.HISTORY));

  private static AcidResult run(AcidSuite suite, Flaw flaw, int writers, int replicas) {
    ReplicatedStore store = new ReplicatedStore(flaw, writers, replicas);
    AcidResult result = suite.run(store.nodes(), Progress.NONE);
    assertThat(store.isEmpty()).isTrue();
    return result;
  }

  private static void assertPasses(AcidResult result) {
    assertThat(result.verdict())
        .as("%s %s", result.failures(), result.doubts())
        .isEqualTo(Verdict.PASS);
  }

  private static String witness(AcidResult result, Tier tier, String name) {
    return String.join("\n", Results.test(result, tier, name).witness());
  }

  @Slow
  @Test
  void aRightClusterPassesWithEveryNodeAtWork() {
    AcidResult result = run(SUITE, Flaw.NONE, 3, 0);

    assertPasses(result);
    assertThat(result.tests()).allMatch(test -> test.outcome() == Outcome.PREVENTED);
    assertThat(result.tests(Tier.SCHEDULES))
        .extracting(TestResult::name)
        .endsWith("WS-pred-race", "long-fork", "stale-read", "divergence");
    assertThat(result.nodes()).extracting(NodeResult::name).containsExactly("n1", "n2", "n3");
    assertThat(result.nodes()).allMatch(node -> node.transactions() > 200);
  }

  @Test
  void oneNodeIsNoCluster() {
    AcidResult result = run(SCHEDULES.isolation(Isolation.SNAPSHOT), Flaw.NONE, 1, 0);

    assertThat(result.nodes()).isEmpty();
    assertThat(result.tests()).extracting(TestResult::name).endsWith("WS-pred-race");
    assertThat(witness(result, Tier.SCHEDULES, "WS")).contains("A  commit").doesNotContain("n1");
  }

  @Slow
  @Test
  void aClusterThatCertifiesOnlyWritesFailsWhereCommitsRace() {
    AcidResult result = run(SCHEDULES, Flaw.CERTIFIES_ONLY_WRITES, 2, 0);

    assertThat(result.failures()).extracting(TestResult::name).contains("WS-race", "WS-pred-race");
    assertThat(witness(result, Tier.SCHEDULES, "WS-race"))
        .containsPattern("(?s)A on (n\\d)  read.*B on (?!\\1)n\\d  read");
    assertThat(result.strongestModel()).contains(Model.SNAPSHOT_ISOLATION);
  }

  @Slow
  @Test
  void anAnomalyWithinOneNodeIsFound() {
    AcidResult result = run(SCHEDULES, Flaw.LAST_NODE_SKEWS, 3, 0);

    assertThat(witness(result, Tier.SCHEDULES, "WS"))
        .contains("A on n3  commit", "B on n3  commit");
  }

  @Slow
  @ParameterizedTest
  @EnumSource(names = {"SCHEDULES", "SPECIFICATION", "HISTORY"})
  void aLaggingReplicaShowsStaleReadsAndNothingElse(Tier tier) {
    AcidResult result = run(SUITE.only(Set.of(tier)), Flaw.LAGS, 1, 1);

    assertThat(result.failures()).extracting(TestResult::name).containsExactly("stale-read");
    assertThat(witness(result, tier, "stale-read")).contains("n1", "n2");
    assertThat(result.tests()).noneMatch(test -> test.outcome() == Outcome.ERROR);
  }

  @Test
  void aReplicaThatOnlyFurtherCommitsMoveOnIsNoOtherDatabase() {
    assertThat(run(HISTORY, Flaw.TRAILS, 1, 1).failures())
        .extracting(TestResult::name)
        .containsExactly("stale-read");
    assertPasses(run(HISTORY.allowStaleReads(), Flaw.TRAILS, 1, 1));
  }

  @Slow
  @Test
  void aLaggingReplicaGetsAVerdictIfStaleReadsAreAllowed() {
    AcidResult result = run(SUITE.allowStaleReads(), Flaw.LAGS, 1, 1);

    assertPasses(result);
    assertThat(result.nodes().get(1)).matches(node -> node.readOnly() && node.transactions() > 50);
  }

  @Slow
  @Test
  void nodesThatEachSeeTheirOwnCommitFirstFork() {
    AcidSuite suite = SCHEDULES.allowStaleReads().isolation(Isolation.SNAPSHOT);
    AcidResult result = run(suite, Flaw.LAGS, 2, 0);

    assertThat(result.failures()).extracting(TestResult::name).containsExactly("long-fork");
    assertThat(witness(result, Tier.SCHEDULES, "long-fork")).contains("C on n", "D on n");
  }

  @Slow
  @Test
  void nodesThatEndUpDifferentFailUnderAnyClaim() {
    AcidResult result = run(HISTORY.claim(Model.READ_UNCOMMITTED), Flaw.DIVERGES, 1, 2);

    assertThat(result.failures()).extracting(TestResult::name).containsExactly("divergence");
    assertThat(witness(result, Tier.HISTORY, "divergence"))
        .matches("on n1  (read .*): 0 .*\non n2  \\1: 0 .*\non n3  \\1: 1 .*");
  }

  @Test
  void aReplicaThatRefusesTheSettingIsNamed() {
    AcidResult byDefault = run(HISTORY, Flaw.NONE, 1, 1);
    assertPasses(byDefault);
    assertThat(byDefault.claim()).contains(Model.SNAPSHOT_ISOLATION);
    assertThat(byDefault.notes())
        .contains("n2 refuses serializable, so every node ran at snapshot");

    for (AcidSuite asked :
        List.of(HISTORY.isolation(Isolation.SERIALIZABLE), HISTORY.claim(Model.SERIALIZABLE))) {
      AcidResult result = run(asked, Flaw.NONE, 1, 1);
      assertPasses(result);
      assertThat(result.isolation()).contains(Isolation.SERIALIZABLE);
      assertThat(result.notes())
          .contains("n2 refuses serializable, so its transactions ran at snapshot");
    }
  }

  @Test
  void theFirstNodeMayBeAReplicaButNotEveryNode() {
    ReplicatedStore store = new ReplicatedStore(Flaw.NONE, 1, 2);
    Node replica = store.node("a", 1);

    assertPasses(HISTORY.run(List.of(replica, store.node("b", 0)), Progress.NONE));
    assertThatThrownBy(() -> HISTORY.run(List.of(replica, store.node("c", 2)), Progress.NONE))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("every node is read-only");
    assertThatThrownBy(() -> HISTORY.run(List.of(replica, store.node("a", 0)), Progress.NONE))
        .hasMessageContaining("a name of its own");
  }

  @Test
  void aNodeThatIsDownIsNamed() {
    Node down =
        new Node(
            "far",
            () -> {
              throw new UnavailableException("refused");
            },
            false,
            NodeControl.NONE);
    Node up = new ReplicatedStore(Flaw.NONE, 1, 0).node("near", 0);

    AcidResult result = SUITE.run(List.of(up, down), Progress.NONE);

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().endsWith("node far: refused");
  }

  @Test
  @Slow
  void twoDatabasesGetAMessageAndKeepNothing() {
    ReplicatedStore one = new ReplicatedStore(Flaw.NONE, 1, 0);
    ReplicatedStore other = new ReplicatedStore(Flaw.NONE, 1, 0);

    AcidResult result = SUITE.run(List.of(one.node("a", 0), other.node("b", 0)), Progress.NONE);

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.tests()).allMatch(test -> test.outcome() == Outcome.ERROR);
    assertThat(result.doubts()).singleElement().asString().contains("a and b are not one database");
    assertThat(List.of(one, other)).allMatch(ReplicatedStore::isEmpty);
  }

  @Test
  @Slow
  void aReplicaThatStopsFollowingIsStaleAndHasLostNothing() {
    AcidResult result = run(SCHEDULES, Flaw.STOPS_FOLLOWING, 1, 1);

    assertThat(result.failures()).extracting(TestResult::name).containsExactly("stale-read");
    assertThat(result.notes()).contains("n2 lagged too far, and was left out of some tests");
  }
}
