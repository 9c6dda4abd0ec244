package io.snbkit.testcontainers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.testkit.Stubs;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testcontainers.containers.ContainerLaunchException;
import org.testcontainers.containers.wait.strategy.WaitStrategyTarget;

/** What happens before a container starts, and while it does. */
class WithoutAnEngineTest {
  @TempDir private Path folder;

  @Test
  void theOptionsBecomeTheServersCommand() {
    SnbServerContainer server =
        new SnbServerContainer("snbkit")
            .withIsolation(Isolation.READ_COMMITTED)
            .withOptions("--allow-reset");
    server.configure();

    assertThat(server.getCommandParts())
        .containsExactly(
            "serve", "--allow-unauthenticated", "--allow-reset", "--isolation=read-committed");
    assertThat(server.getExposedPorts()).containsExactly(10000, 21021);
  }

  @Test
  void aFolderWithoutADockerfileIsRefused() {
    assertThatThrownBy(() -> SnbImage.from(folder))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(folder.toString(), "Dockerfile");
  }

  private static void await(String log, boolean running) {
    new ReadyLine()
        .withStartupTimeout(Duration.ZERO)
        .waitUntilReady(
            Stubs.of(
                WaitStrategyTarget.class,
                (method, arguments) -> method.equals("isRunning") ? running : log));
  }

  @Test
  void theWaitEndsWithTheReadyLineOrWithTheServer() {
    await("ready http://0.0.0.0:10000", true);
    assertThatThrownBy(() -> await("snbkit: no data set", false))
        .isInstanceOf(ContainerLaunchException.class)
        .hasMessageContaining("has exited: snbkit: no data set");
    assertThatThrownBy(() -> await("loading", true)).hasMessageContaining("withStartupTimeout");
  }
}
