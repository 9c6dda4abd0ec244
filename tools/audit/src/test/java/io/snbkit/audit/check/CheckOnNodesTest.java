package io.snbkit.audit.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.files.TextFiles;
import io.snbkit.queries.Project;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckOnNodesTest extends MockProjectFixture {
  @TempDir private static Path shared;

  CheckOnNodesTest() {
    super(shared);
  }

  @BeforeAll
  static void writeData() {
    writeData(shared);
  }

  private void twoNodes(String start) {
    List<String> keys = new ArrayList<>(List.of(start, "load=" + WRITE));
    for (String node : List.of("a", "b")) {
      TextFiles.createFolder(folder.resolve(node));
      TextFiles.write(folder.resolve(node).resolve("replica"), "");
      keys.add("node.%s.url=mock:%s".formatted(node, folder.resolve(node)));
    }
    TextFiles.write(folder.resolve(Project.FILE), String.join("\n", keys));
  }

  @Slow
  @Test
  void allNodesAreKilledAndThenOneAndNoneIsLeftRunning() {
    twoNodes("node.start=echo $$ > $SNBKIT_NODE/pid; exec sleep 600");

    assertThat(table(check(CheckStep.DURABILITY), Verdict.PASS))
        .containsPattern("durability PASS: .* all 2 nodes were killed at once")
        .containsPattern("durability-failover PASS: .* of 2 nodes was killed and another took");
    assertThat(MockServerProvider.pid(folder.resolve("a"))).isEmpty();
    assertThat(MockServerProvider.pid(folder.resolve("b"))).isEmpty();
  }

  @Slow
  @Test
  void withOnlyAJointStartTheFailoverIsNamedAsNotRun() {
    twoNodes("start=for node in a b; do sleep 600 & echo $! > $node/pid; done; wait");

    assertThat(table(check(CheckStep.DURABILITY), Verdict.PASS))
        .contains("durability-failover NOT RUN: snbkit cannot kill and start a single node");
  }
}
