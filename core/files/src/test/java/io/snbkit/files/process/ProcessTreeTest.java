package io.snbkit.files.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class ProcessTreeTest {
  @Test
  void aProcessThatKeepsForkingLeavesNoChildBehind() throws IOException {
    // The odd duration marks the children, which end by themselves if the kill misses them.
    String seconds = "20." + ProcessHandle.current().pid();
    String forks = "for i in $(seq 2000); do sleep " + seconds + " & sleep 0.001; done";
    Process root = new ProcessBuilder("sh", "-c", forks).start();
    ProcessTree.await(() -> root.descendants().count() > 5, Duration.ofSeconds(10));
    assertThat(root.isAlive()).isTrue();

    ProcessTree.kill(root);

    assertThat(root.isAlive()).isFalse();
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(
            other -> other.info().arguments().map(List::of).orElse(List.of()).contains(seconds));
  }
}
