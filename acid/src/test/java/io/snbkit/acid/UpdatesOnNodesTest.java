package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The updates tier writes on one node and reads on the others. */
class UpdatesOnNodesTest {
  @TempDir private Path folder;
  @AutoClose private Backend primary;
  @AutoClose private Backend copy;
  private AcidSuite suite;
  private final Queue<Operation<?>> log = new ArrayDeque<>();
  private int replicaReads;

  @BeforeEach
  void load() {
    Dataset data = Engines.data(folder);
    primary = Engines.open(data);
    copy = Engines.open(data);
    suite = AcidSuite.DEFAULT.only(Set.of(Tier.UPDATES)).updates(data);
  }

  private static Node node(String name, boolean readOnly, Function<Operation<?>, Object> answer) {
    return new Node(name, () -> FakeBackends.answering(answer), readOnly, NodeControl.NONE);
  }

  /** An update takes long enough for reads to overlap it. */
  private Object onPrimary(Operation<?> operation) {
    Object result = primary.execute(operation);
    if (operation instanceof Update) {
      Futures.sleep(Duration.ofMillis(1));
      synchronized (log) {
        log.add(operation);
      }
    }
    return result;
  }

  /** The replica applies the log at every third read. */
  private Object onReplica(Operation<?> operation) {
    if (operation instanceof Update) {
      throw new InternalException("a replica cannot write");
    }
    synchronized (log) {
      for (boolean due = ++replicaReads % 3 == 0; due && !log.isEmpty(); ) {
        copy.execute(log.remove());
      }
    }
    return copy.execute(operation);
  }

  private List<Node> withLaggingReplica() {
    return List.of(node("a", false, this::onPrimary), node("b", true, this::onReplica));
  }

  @Slow
  @Test
  void nodesThatShareTheirStatePass() {
    AcidResult result =
        suite.run(
            List.of(node("a", false, this::onPrimary), node("b", false, this::onPrimary)),
            Progress.NONE);

    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.PASS);
    assertThat(result.nodes()).hasSize(2).allMatch(node -> node.transactions() > 400);
  }

  @Slow
  @Test
  void aLaggingReplicaMissesAnAcknowledgedUpdate() {
    AcidResult result = suite.run(withLaggingReplica(), Progress.NONE);

    assertThat(result.failures()).extracting(TestResult::name).containsExactly("read-after-write");
    assertThat(String.join("\n", result.failures().get(0).witness()))
        .contains("writer on a  acknowledged", "reader on b");
  }

  @Slow
  @Test
  void itPassesIfStaleReadsAreAllowed() {
    AcidResult result = suite.allowStaleReads().run(withLaggingReplica(), Progress.NONE);

    assertThat(result.verdict())
        .as("%s %s", result.failures(), result.doubts())
        .isEqualTo(Verdict.PASS);
  }

  @Test
  @Slow
  void twoDatabasesGetAMessageAndNoAnomaly() {
    AcidResult result =
        suite.run(
            List.of(node("a", false, this::onPrimary), node("b", false, copy::execute)),
            Progress.NONE);

    assertThat(result.failures()).isEmpty();
    assertThat(result.doubts()).singleElement().asString().contains("a and b are not one database");
    assertThat(log).hasSize(1);
  }
}
