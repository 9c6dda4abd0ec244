package io.snbkit.audit.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.Crashable;
import io.snbkit.acid.Fault;
import io.snbkit.acid.Node;
import io.snbkit.acid.NodeControl;
import io.snbkit.dataset.Progress;
import io.snbkit.files.TextFiles;
import io.snbkit.queries.Project;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each node is a sleeping process, which {@code MockServerProvider} answers for while it lives. */
@EnabledOnOs(OS.LINUX)
class ClusterTargetTest {
  private static final Duration LONG = Duration.ofMinutes(1);
  private static final String SERVER =
      "mkdir -p $SNBKIT_NODE; sleep 600 & echo $! > $SNBKIT_NODE/pid";
  private static final String FOREGROUND = "node.start=" + SERVER + "; wait\n";

  @TempDir private Path folder;

  private ClusterTarget cluster(String keys) throws IOException {
    String nodes = "node.a.url=mock:%1$s/a\nnode.b.url=mock:%1$s/b\n".formatted(folder);
    Files.writeString(folder.resolve(Project.FILE), nodes + keys);
    return ClusterTarget.of(List.of(folder.toString()), List.of(), Map.of(), folder);
  }

  private static List<String> answering(ClusterTarget cluster) {
    List<String> names = new ArrayList<>();
    for (Node node : cluster.nodes()) {
      try (NodeProbe probe = new NodeProbe(node.name(), node.connect())) {
        if (probe.answers()) {
          names.add(node.name());
        }
      }
    }
    return names;
  }

  private boolean isPaused(String node) {
    String pid = TextFiles.read(folder.resolve(node).resolve("pid")).strip();
    return TextFiles.read(Path.of("/proc", pid, "status")).contains("T (stopped)");
  }

  @Slow
  @Test
  void localProcessesAreStartedPausedKilledAndStoppedWithoutCommands() throws IOException {
    ClusterTarget cluster = cluster(FOREGROUND);
    try (cluster) {
      cluster.ensureRunning(LONG, Progress.NONE);
      NodeControl first = cluster.nodes().get(0).control();
      assertThat(first.faults()).containsExactly(Fault.KILL, Fault.PAUSE);

      first.inject(Fault.PAUSE);
      assertThat(Deadline.after(LONG).await(() -> isPaused("a"))).isTrue();
      assertThat(isPaused("b")).isFalse();
      first.heal(Fault.PAUSE);
      assertThat(Deadline.after(LONG).await(() -> !isPaused("a"))).isTrue();

      first.inject(Fault.KILL);
      assertThat(answering(cluster)).containsExactly("b");
      first.heal(Fault.KILL);
      assertThat(answering(cluster)).containsExactly("a", "b");

      cluster.whole().orElseThrow().kill();
      assertThat(answering(cluster)).isEmpty();
      cluster.ensureRunning(LONG, Progress.NONE);
      assertThat(answering(cluster)).containsExactly("a", "b");
    }
    assertThat(answering(cluster)).isEmpty();
  }

  @Slow
  @Test
  void nodesThatWereFoundRunningAreKnownByTheirPidFilesAndStayRunning() throws IOException {
    String keys = "node.start=" + SERVER + "\nnode.pidFile=$SNBKIT_NODE/pid\n";
    try (ClusterTarget owner = cluster(keys)) {
      owner.ensureRunning(LONG, Progress.NONE);
      try (ClusterTarget guest = cluster(keys)) {
        guest.ensureRunning(LONG, Progress.NONE);
        guest.nodes().get(1).control().inject(Fault.KILL);
        assertThat(answering(guest)).containsExactly("a");
      }
      assertThat(answering(owner)).containsExactly("a");
    }
  }

  @Test
  void commandsGetTheNodesNameAndAFailureIsQuoted() throws IOException {
    String keys = "node.isolate=touch cut-$SNBKIT_NODE\nnode.heal=echo no route; exit 4\n";
    try (ClusterTarget cluster = cluster(keys)) {
      NodeControl second = cluster.nodes().get(1).control();
      second.inject(Fault.ISOLATE);

      assertThat(second.faults()).containsExactly(Fault.ISOLATE);
      assertThat(folder.resolve("cut-b")).exists();
      assertThat(cluster.whole()).isEmpty();
      assertThatThrownBy(() -> second.heal(Fault.ISOLATE))
          .hasMessageContainingAll("node.b.heal", "code 4", "no route");
    }
  }

  @Test
  void aStartThatFailsIsReportedAtOnce() throws IOException {
    try (ClusterTarget cluster = cluster("start=echo no licence; exit 7\n")) {
      assertThatThrownBy(() -> cluster.ensureRunning(Duration.ofDays(1), Progress.NONE))
          .hasMessageContainingAll("the node a did not start", "code 7", "no licence");
    }
  }

  @Test
  void aNodeThatSnbkitCouldNotStartIsNotItsToKill() throws IOException {
    try (ClusterTarget cluster = cluster("start=exit 1\nkill=touch killed\n")) {
      assertThatThrownBy(() -> cluster.ensureRunning(LONG, Progress.NONE))
          .hasMessageContaining("did not start");
    }
    assertThat(folder.resolve("killed")).doesNotExist();
  }

  @Test
  void aNodeThatWasFoundRunningOutlastsTheJointRestart() throws IOException {
    String keys =
        """
        node.start=%1$s
        node.kill=kill -9 $(cat $SNBKIT_NODE/pid); rm $SNBKIT_NODE/pid
        start=for SNBKIT_NODE in a b; do %1$s; done
        """
            .formatted(SERVER);
    try (ClusterTarget owner = cluster(keys)) {
      owner.ensureRunning(LONG, Progress.NONE);
      owner.nodes().get(1).control().inject(Fault.KILL);
      try (ClusterTarget guest = cluster(keys)) {
        guest.ensureRunning(LONG, Progress.NONE);
        Crashable all = guest.whole().orElseThrow();
        all.kill();
        all.start();
        guest.await(LONG, all);
      }
      assertThat(answering(owner)).containsExactly("a");
    }
  }

  @Test
  void aPidFileThatIsOlderThanItsProcessNamesNone() throws IOException {
    Process other = new ProcessBuilder("sleep", "600").start();
    try {
      Path file = Files.writeString(folder.resolve("pid"), other.pid() + "\n/srv/data\n");
      assertThat(PidFile.process(file)).contains(other.toHandle());

      Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofHours(1))));
      assertThat(PidFile.process(file)).isEmpty();
    } finally {
      other.destroyForcibly();
    }
  }

  @Test
  void aPidFileMustNotNameThisProcess() throws IOException {
    Path file = Files.writeString(folder.resolve("pid"), ProcessHandle.current().pid() + "\n");

    assertThatThrownBy(() -> PidFile.process(file)).hasMessageContaining("snbkit itself");
  }

  @Test
  void aProjectWithNodesIsTheOnlyTarget() throws IOException {
    cluster("").close();
    List<String> targets = List.of(folder.toString(), "mock:elsewhere");

    assertThatThrownBy(() -> ClusterTarget.of(targets, List.of(), Map.of(), folder))
        .hasMessageContaining("names its own nodes");
  }

  @Slow
  @Test
  void aNodeThatGivesUpOnALoginOnlyOnceIsNotTakenForStopped() {
    CountDownLatch askedAgain = new CountDownLatch(2);
    Supplier<Backend> slowAtFirst =
        () -> {
          askedAgain.countDown();
          if (askedAgain.getCount() > 0) {
            Deadline.after(LONG).await(() -> askedAgain.getCount() == 0);
            throw new UnavailableException("the login timed out");
          }
          return FakeBackends.answering(operation -> List.of());
        };
    try (NodeProbe probe = new NodeProbe("a", slowAtFirst)) {
      assertThat(probe.refuses()).isFalse();
    }
  }
}
