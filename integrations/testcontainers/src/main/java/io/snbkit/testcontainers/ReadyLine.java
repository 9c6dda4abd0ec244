package io.snbkit.testcontainers;

import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.time.Instant;
import org.testcontainers.containers.ContainerLaunchException;
import org.testcontainers.containers.output.OutputFrame;
import org.testcontainers.containers.wait.strategy.AbstractWaitStrategy;

/**
 * Waits for the server's {@code ready} line. The library's own strategies would sit out the whole
 * time allowed for a large load, even after the server has refused its data and exited.
 */
final class ReadyLine extends AbstractWaitStrategy {
  private static final Duration POLL = Duration.ofMillis(200);

  @Override
  protected void waitUntilReady() {
    Instant deadline = Instant.now().plus(startupTimeout);
    while (!waitStrategyTarget.getLogs(OutputFrame.OutputType.STDOUT).contains("ready ")) {
      if (!waitStrategyTarget.isRunning()) {
        throw new ContainerLaunchException(
            "the server has exited: " + waitStrategyTarget.getLogs());
      }
      if (Instant.now().isAfter(deadline)) {
        throw new ContainerLaunchException(
            "the server is not ready after %s s; allow more with withStartupTimeout"
                .formatted(startupTimeout.toSeconds()));
      }
      Futures.sleep(POLL);
    }
  }
}
