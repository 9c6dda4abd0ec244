package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.ClusterCrash.Kind;
import io.snbkit.acid.SimulatedCluster.Member;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The user's commands kill something, and the check must find out what. */
@Execution(ExecutionMode.CONCURRENT)
class KillCommandOnClusterTest extends SimulatedClusterFixture {
  @TempDir private static Path shared;

  KillCommandOnClusterTest() {
    super(shared);
  }

  @BeforeAll
  static void generate() {
    generate(shared);
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"targets", "hosts", "proxy"})
  void aHealthyFailoverAfterTheUsersKillIsATestedCrash(String reach) {
    primaryAndReplica();
    Runnable kill =
        () -> {
          synchronized (cluster) {
            if (cluster.node(1).writable) {
              cluster.node(1).kill();
              cluster.promote();
            }
          }
        };
    cluster.recognised = !reach.equals("proxy");
    List<Node> nodes =
        switch (reach) {
          case "targets" -> cluster.nodes();
          case "hosts" -> cluster.hosts();
          default -> List.of();
        };
    ClusterCrash crash = passed(byCommands(check(), kill, cluster::startAll, nodes));

    assertThat(crash.kind()).isEqualTo(Kind.FAILOVER);
    assertThat(crash.killed()).isEqualTo(nodes.isEmpty() ? List.of() : List.of("n1"));
  }

  @Slow
  @Test
  void aDeathBehindAProxyThatBalancesIsSeen() {
    threeWriters();
    cluster.recognised = false;
    DurabilityResult result =
        byCommands(check(), cluster.node(2)::kill, cluster::startAll, List.of());

    passed(result);
    assertThat(summary(result))
        .contains("at least one of 3 nodes was killed and another took over");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(ints = {0, 30})
  void aStartCommandMayPromoteAndLeaveTheOldPrimaryDown(int lag) {
    primaryAndReplica();
    cluster.lag = lag;
    Set<Update> lost = new HashSet<>();
    Runnable promote =
        () -> {
          lost.addAll(dropInbox(cluster.node(2)));
          cluster.promote();
        };
    DurabilityResult result =
        byCommands(check().failoverTimeout(SHORT), cluster.node(1)::kill, promote, cluster.hosts());

    if (lag == 0) {
      assertThat(passed(result).kind()).isEqualTo(Kind.RESTART);
    } else {
      assertLost(result, lost, "n2");
    }
    assertThat(result.warnings())
        .anyMatch(text -> text.startsWith("the node n1 did not come back"));
  }

  @Slow
  @Test
  void theKillOfTheOneNodeThatIsReachedIsNoCrashOfAll() {
    threeWriters();
    Member only = cluster.node(1);
    DurabilityResult result =
        check()
            .failoverTimeout(SHORT)
            .crash(cluster.commands(only::kill, only::start, only::connect), folder, Progress.NONE);

    assertThat(passed(result).kind()).isEqualTo(Kind.RESTART);
    assertThat(summary(result)).endsWith("not tested: a crash of all nodes, a failover, syncing");
    assertThat(result.warnings()).singleElement().asString().contains("each node's data");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"one", "all but one", "targets", "proxy"})
  void aKillThatDoesNothingGivesNoPass(String kill) {
    threeWriters();
    cluster.survivesKills = !kill.equals("all but one");
    DurabilityResult result =
        switch (kill) {
          case "one" -> crashOne(check());
          case "all but one" -> crashAll(() -> cluster.members.subList(0, 2).forEach(Member::kill));
          case "targets" -> byCommands(check(), () -> {}, () -> {}, cluster.nodes());
          default -> byCommands(check(), () -> {}, () -> {}, List.of());
        };

    assertNoVerdict(result, "still answers");
    assertThat(result.conditions().clusterCrashes()).isEmpty();
  }
}
