package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.report.AcidReport;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.sdk.transaction.Isolation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every node is a view of one serializable engine, so only the rule can withhold a pass. */
class UntestedNodesTest {
  private static final AcidSuite SUITE =
      AcidSuite.DEFAULT.only(Set.of(Tier.HISTORY)).transactions(200);

  @AutoClose private Backend engine;

  @BeforeEach
  void openEngine(@TempDir Path folder) {
    engine = Engines.open(Engines.data(folder));
  }

  private AcidResult run(AcidSuite suite, Topology... topologies) {
    List<Node> nodes = new ArrayList<>();
    for (Topology topology : topologies) {
      Backend view =
          new ForwardingBackend() {
            @Override
            protected Backend target() {
              return engine;
            }

            @Override
            public BackendInfo info() {
              return engine.info().withTopology(topology);
            }

            @Override
            public void close() {}
          };
      nodes.add(new Node("n" + (nodes.size() + 1), () -> view, false, NodeControl.NONE));
    }
    return suite.run(nodes, Progress.NONE);
  }

  /** Each letter is a node of a ring of three, and a question mark is a target that hides it. */
  private static Topology[] ring(String letters) {
    return Stream.of(letters.split(""))
        .map(node -> new Topology("ring", 3, node.replace("?", ""), false, "whole"))
        .toArray(Topology[]::new);
  }

  @ParameterizedTest
  @CsvSource({
    "a,   1, give each node its own --target",
    "ab,  2, give each node its own --target",
    "aba, 2, give each node its own --target",
    "?,   1, cannot see which node",
    "ab?, 2, cannot see which node"
  })
  void aPartOfAClusterGetsNoVerdict(String letters, int tested, String remedy) {
    AcidResult result = run(SUITE, ring(letters));

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.allowedModels()).isEmpty();
    assertThat(result.doubts())
        .singleElement()
        .asString()
        .contains(tested + " of 3 nodes", "ring", remedy, "--allow-untested-nodes");
  }

  @Test
  void savingThePartsHistoryGivesItNoBarePass(@TempDir Path folder) {
    Path file = folder.resolve("history.edn");
    AcidResult live = run(SUITE.saveHistory(file), ring("aba"));
    AcidResult saved = AcidSuite.DEFAULT.checkHistory(file);

    assertThat(saved.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(saved.doubts()).isEqualTo(live.doubts());
    assertThat(saved.notes()).isEqualTo(live.notes());
  }

  @Test
  void theWholeClusterPasses() {
    AcidResult result = run(SUITE, ring("abc"));

    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.notes()).noneMatch(note -> note.contains("node"));
  }

  @Test
  void anAllowedPartPassesAndSaysSo() {
    AcidResult result = run(SUITE.allowUntestedNodes(), ring("a"));

    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(new AcidReport(result).check().summary()).contains("1 of 3 nodes");
  }

  @Test
  void anAnomalyOnAPartStillFails() {
    AcidSuite tooStrong =
        AcidSuite.DEFAULT
            .only(Set.of(Tier.SCHEDULES))
            .isolation(Isolation.SNAPSHOT)
            .claim(Model.SERIALIZABLE);

    assertThat(run(tooStrong, ring("a")).verdict()).isEqualTo(Verdict.FAIL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", ""})
  void twoRoutesToASingleNodePassAsOneNode(String node) {
    Topology single = new Topology("", 1, node, false, "");

    AcidResult result = run(SUITE, single, single);

    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.coverage().known()).isOne();
    assertThat(result.notes()).contains("n1 and n2 are the same node");
  }

  @Test
  void shardsCountOnlyIfTheyHoldTheItems() {
    assertThat(run(SUITE, new Topology(Topology.SPIDER, 3, "head", false, "", 0)).doubts())
        .singleElement()
        .asString()
        .contains("1 of 3 nodes", "acid/setup.sql");
    assertThat(run(SUITE, new Topology(Topology.SPIDER, 3, "head", false, "", 2)).verdict())
        .isEqualTo(Verdict.PASS);
  }
}
