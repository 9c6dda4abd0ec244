package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.snbkit.acid.ClusterCrash.Kind;
import io.snbkit.acid.report.DurabilityReport;
import io.snbkit.dataset.Progress;
import io.snbkit.results.json.DurabilityJson;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(ExecutionMode.CONCURRENT)
class ClusterDurabilityTest extends SimulatedClusterFixture {
  @TempDir private static Path shared;

  ClusterDurabilityTest() {
    super(shared);
  }

  @BeforeAll
  static void generate() {
    generate(shared);
  }

  @Slow
  @Test
  void theRoundsKillEachWriterInTurnAndSendNothingTwice() {
    threeWriters();
    DurabilityResult result = crashOne(check().rounds(2));

    passed(result);
    assertThat(result.conditions().clusterCrashes())
        .extracting(ClusterCrash::kind, ClusterCrash::killed)
        .containsExactly(tuple(Kind.FAILOVER, List.of("n1")), tuple(Kind.FAILOVER, List.of("n2")));
    assertThat(cluster.received).doesNotHaveDuplicates();
    assertThat(cluster.members).allMatch(node -> node.up && node.acknowledged > 1);
    assertThat(cluster.markers).isZero();
    assertThat(summary(result))
        .contains(" s without service; n1, then n2 of 3 nodes was killed and another took over")
        .endsWith("not tested: a crash of all nodes, syncing");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSlowFailoverPassesWithItsTimeAndSwapsTheRoles(boolean recognised) {
    Duration slow = Duration.ofMillis(300);
    primaryAndReplica();
    cluster.recognised = recognised;
    cluster.failOver =
        dead -> {
          Futures.sleep(slow);
          cluster.promote();
        };
    DurabilityResult result = crashOne(check().rounds(2));

    passed(result);
    assertThat(cluster.received).doesNotHaveDuplicates();
    DurabilityJson json = (DurabilityJson) new DurabilityReport(result).check().fields();
    assertThat(json.withoutServiceSeconds()).isGreaterThanOrEqualTo(0.3);
    assertThat(json.clusterCrashes())
        .extracting(DurabilityJson.ClusterCrash::kind, DurabilityJson.ClusterCrash::killed)
        .containsExactly(tuple("failover", List.of("n1")), tuple("failover", List.of("n2")));
  }

  @Slow
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void nodesThatLagLoseNothingAndGetNoUpdateBeforeWhatItNeeds(boolean all) {
    threeWriters();
    cluster.lag = 40;

    passed(all ? crashAll(cluster::killAll) : crashOne(check()));
    assertThat(cluster.markers).isPositive();
    assertThat(cluster.refusedForLag).isZero();
  }

  @Slow
  @Test
  void aFailoverToALaggingReplicaFailsAlthoughTheDeadNodeStillHasTheUpdates() {
    primaryAndReplica();
    cluster.lag = 30;
    Set<Update> lost = new HashSet<>();
    cluster.failOver =
        dead -> {
          lost.addAll(dropInbox(cluster.node(2)));
          cluster.promote();
        };
    cluster.rejoin = node -> cluster.node(2).held.addAll(lost);
    DurabilityResult result = crashOne(check());

    assertLost(result, lost, "n2");
    assertThat(summary(result)).contains(" lost on n2, ");
    assertThat(DurabilityReport.text(result.losses().get(0)))
        .startsWith("acknowledged, but absent on n2: IU");
  }

  @Slow
  @Test
  void aLossStaysInTheVerdictIfTheNodeDoesNotStartAgain() {
    primaryAndReplica();
    cluster.lag = 30;
    Set<Update> lost = new HashSet<>();
    cluster.failOver =
        dead -> {
          lost.addAll(dropInbox(cluster.node(2)));
          cluster.promote();
        };
    cluster.rejoin =
        node -> {
          throw new UnavailableException("the node n1 did not start");
        };
    DurabilityResult result = crashOne(check());

    assertLost(result, lost, "n2");
    assertThat(result.warnings()).contains("n1 was killed, and may still be down");
  }

  @Slow
  @Test
  void aNodeThatRejoinsWithoutItsDataIsNamed() {
    threeWriters();
    cluster.rejoin = node -> node.held.clear();
    DurabilityResult result = crashOne(check());

    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.losses()).allMatch(loss -> loss.nodes().equals(List.of("n1")));
    assertThat(result.warnings())
        .containsExactly("n1 lacks %s of the updates for good".formatted(result.total().lost()));
  }

  @Slow
  @Test
  void aRejoinThatHarmsASurvivorIsCaught() {
    threeWriters();
    cluster.rejoin = node -> cluster.node(3).held.clear();

    assertThat(crashOne(check()).losses())
        .isNotEmpty()
        .allMatch(loss -> loss.nodes().equals(List.of("n3")));
  }

  @Slow
  @Test
  void aNodeThatReceivesNothingMoreIsNamedButGetsNoVerdict() {
    threeWriters();
    cluster.rejoin = node -> node.cutOff = true;

    assertNoVerdict(crashOne(check()), "the node n1 lacks ");
  }

  @Test
  void writersThatWaitForASilentNodeGoOnWithoutIt() {
    threeWriters();
    cluster.node(1).silence = new CompletableFuture<>();

    assertThat(passed(crashOne(check().writers(1))).kind()).isEqualTo(Kind.FAILOVER);
  }

  @Slow
  @Test
  void aClusterThatDoesNotFailOverGetsNoVerdictAndItsNodeBack() {
    primaryAndReplica();
    cluster.failOver = dead -> {};
    cluster.lag = 30;

    assertNoVerdict(crashOne(check().failoverTimeout(SHORT)), "no failover was tested");
    assertThat(cluster.node(1).up).isTrue();
  }

  @Test
  void aFailoverCommandThatFailsIsTheOnlyReasonGiven() {
    primaryAndReplica();
    cluster.failOver =
        dead -> {
          throw new UnavailableException("the command failed");
        };

    assertThat(crashOne(check()).doubts()).containsExactly("the command failed");
    assertThat(cluster.node(1).up).isTrue();
  }

  @Slow
  @Test
  void theKillOfAReplicaIsNoFailover() {
    primaryAndReplica();
    cluster.failOver = dead -> cluster.killAll();
    DurabilityResult result = check().crashNode(cluster.nodes(), "n2", folder, Progress.NONE);

    assertThat(passed(result).kind()).isEqualTo(Kind.REPLICA);
    assertThat(summary(result)).endsWith("not tested: a crash of all nodes, a failover, syncing");
  }

  @Slow
  @Test
  void aNodeThatRefusesUpdatesIsNamedAndSpared() {
    threeWriters();
    cluster.recognised = false;
    List<Node> named = cluster.nodes();
    cluster.node(1).writable = false;
    DurabilityResult result = check().crashOne(named, folder, Progress.NONE);

    assertThat(passed(result).killed()).containsExactly("n2");
    assertThat(result.warnings()).singleElement().asString().startsWith("n1 is not named as");
  }

  @Test
  void aNodeThatCannotBeKilledIsRefusedByName() {
    threeWriters();
    List<Node> bare =
        cluster.nodes().stream()
            .map(node -> new Node(node.name(), node.connect(), false, NodeControl.NONE))
            .toList();

    assertThatThrownBy(() -> check().crashOne(bare, folder, Progress.NONE))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("node.n1.kill");
    assertThatThrownBy(() -> check().crashNode(bare, "n9", folder, Progress.NONE))
        .hasMessage("there is no node 'n9'; give one of: n1, n2, n3");
  }

  @Slow
  @Test
  void aCrashOfAllNodesSaysSo() {
    threeWriters();
    DurabilityResult result = crashAll(cluster::killAll);

    assertThat(passed(result).killed()).containsExactly("n1", "n2", "n3");
    assertThat(summary(result))
        .endsWith("all 3 nodes were killed at once; not tested: a failover, syncing");
  }

  @Slow
  @Test
  void whatEveryNodeLosesInACrashOfAllIsLost() {
    threeWriters();
    Set<Update> lost = new HashSet<>();
    DurabilityResult result =
        crashAll(
            () -> {
              synchronized (cluster) {
                cluster.killAll();
                int count = cluster.received.size();
                lost.addAll(cluster.received.subList(count - 30, count));
                cluster.members.forEach(node -> node.held.removeAll(lost));
              }
            });

    assertLost(result, lost, "n1", "n2", "n3");
  }

  @Slow
  @Test
  void oneNodeThatDoesNotSyncRulesOutAPassAndBringsMoreCrashes() {
    threeWriters();
    cluster.node(3).unsynced = true;

    DurabilityResult result = crashAll(cluster::killAll);

    assertNoVerdict(result, "does not sync");
    assertThat(result.rounds()).hasSize(3);
  }
}
