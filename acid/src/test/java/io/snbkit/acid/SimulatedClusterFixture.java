package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.SimulatedCluster.Member;
import io.snbkit.acid.report.DurabilityReport;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;

/** Runs the durability check on a {@link SimulatedCluster}, and judges its result. */
abstract class SimulatedClusterFixture {
  static final Duration SHORT = Duration.ofMillis(20);

  final Dataset data;

  @TempDir Path folder;
  SimulatedCluster cluster;

  SimulatedClusterFixture(Path generated) {
    data = Dataset.open(generated);
  }

  static void generate(Path folder) {
    new Generator(100, 1, Layout.COMPOSITE, DateStyle.MILLIS).write(folder, Progress.NONE);
  }

  Durability check() {
    return Durability.of(data).updates(600).maxLag(SHORT);
  }

  void threeWriters() {
    cluster = new SimulatedCluster(data, 3, 3);
  }

  void primaryAndReplica() {
    cluster = new SimulatedCluster(data, 2, 1);
    cluster.failOver = dead -> cluster.promote();
  }

  DurabilityResult crashOne(Durability check) {
    return check.crashOne(cluster.nodes(), folder, Progress.NONE);
  }

  DurabilityResult crashAll(Runnable kill) {
    Crashable all = cluster.commands(kill, cluster::startAll, cluster::proxy);
    return check().crashAll(all, cluster.nodes(), folder, Progress.NONE);
  }

  DurabilityResult byCommands(Durability check, Runnable kill, Runnable restart, List<Node> nodes) {
    return check.crash(
        cluster.commands(kill, restart, cluster::proxy), nodes, folder, Progress.NONE);
  }

  static String summary(DurabilityResult result) {
    return new DurabilityReport(result).check().summary();
  }

  static ClusterCrash passed(DurabilityResult result) {
    assertThat(result.verdict()).as(summary(result)).isEqualTo(Verdict.PASS);
    assertThat(result.total().verified()).isPositive().isEqualTo(result.total().acknowledged());
    return result.conditions().clusterCrashes().get(0);
  }

  static void assertNoVerdict(DurabilityResult result, String reason) {
    assertThat(result.verdict()).as(summary(result)).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.total().lost()).isZero();
    assertThat(result.doubts()).anyMatch(doubt -> doubt.contains(reason));
  }

  /** Drops what the replica has not applied, and returns that. */
  Set<Update> dropInbox(Member replica) {
    synchronized (cluster) {
      Set<Update> dropped = new HashSet<>(replica.inbox);
      replica.inbox.clear();
      return dropped;
    }
  }

  static void assertLost(DurabilityResult result, Set<Update> lost, String... nodes) {
    assertThat(result.verdict()).as(summary(result)).isEqualTo(Verdict.FAIL);
    assertThat(result.total().lost()).isPositive().isEqualTo(result.losses().size());
    assertThat(result.losses()).map(DurabilityResult.Loss::update).isSubsetOf(lost);
    assertThat(result.losses()).allMatch(loss -> loss.nodes().equals(List.of(nodes)));
  }
}
