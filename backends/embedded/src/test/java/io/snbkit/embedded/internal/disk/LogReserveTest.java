package io.snbkit.embedded.internal.disk;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.embedded.internal.EmbeddedProvider;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A copy of an open store is what a crash leaves, with the zeros still in its log. */
@DisabledOnOs(OS.WINDOWS)
class LogReserveTest {
  @TempDir private Path folder;
  private Path store;
  private EmbeddedBackend engine;
  private long commits;

  @BeforeEach
  void open() {
    store = folder.resolve("store");
    Path data = new Scenario().person(1).add().write(folder.resolve("data"), Layout.BASIC, true);
    new Store(store).load(Dataset.open(data), false, Progress.NONE);
    engine = EmbeddedBackend.open(store, Semantics.AUDIT, Progress.NONE);
  }

  @AfterEach
  void close() {
    engine.close();
  }

  private void commit(int letters) {
    engine.execute(new AddForum(++commits, "x".repeat(letters), Scenario.at(0), 1, List.of()));
  }

  private static Path newestLog(Path store) throws IOException {
    try (Stream<Path> files = Files.list(store.resolve("commits"))) {
      return files.filter(file -> file.toString().endsWith(".log")).max(Path::compareTo).get();
    }
  }

  private Path crash(String name) throws IOException {
    Path copy = folder.resolve(name);
    try (Stream<Path> files = Files.walk(store)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(store.relativize(file)));
      }
    }
    return copy;
  }

  private static long commitsIn(Path store) {
    return new EmbeddedProvider().count("embedded:" + store, Map.of()).get(GraphCounter.UPDATES);
  }

  @Test
  void theLogGrowsOnlyInStepsAndACrashLosesNothing() throws IOException {
    for (int letters : new int[] {1, 1, 100_000, 100_000, 100_000, 1}) {
      commit(letters);
      assertThat(newestLog(store)).hasSize((commits < 5 ? 1L : 2L) * LogReserve.STEP_BYTES);
    }
    assertThat(commitsIn(crash("copy"))).isEqualTo(commits);
  }

  @Test
  void aWriteThatIsTornAmongTheZerosIsDroppedOnlyIfItWasNotAcknowledged() throws IOException {
    commit(1);
    Path unacknowledged = crash("unacknowledged");
    commit(10_000);
    Path acknowledged = crash("acknowledged");
    byte[] log = Files.readAllBytes(newestLog(store));
    Arrays.fill(log, 4096, 8192, (byte) 0);
    Files.write(newestLog(unacknowledged), log);
    Files.write(newestLog(acknowledged), log);

    assertThat(commitsIn(unacknowledged)).isEqualTo(1);
    assertThatThrownBy(() -> commitsIn(acknowledged)).hasMessageContaining("is damaged");
  }

  /** The copy has both logs, as after a crash before the first has become a table. */
  @Slow
  @Test
  void theZerosOfOneLogDoNotHideTheNext() throws IOException {
    commit(1);
    Path copy = crash("copy");
    Path first = newestLog(store);
    Path kept = Files.createLink(folder.resolve("kept"), first);
    while (newestLog(store).equals(first)) {
      commit(200_000);
    }
    commit(200_000);
    commit(200_000);
    byte[] log = Files.readAllBytes(kept);
    int padded = (log.length / LogReserve.STEP_BYTES + 1) * LogReserve.STEP_BYTES;
    Files.write(newestLog(copy), Arrays.copyOf(log, padded));
    for (Path file : List.of(newestLog(store), store.resolve(StoreFolder.WRITE_COUNT))) {
      Files.copy(file, copy.resolve(store.relativize(file)), REPLACE_EXISTING);
    }

    assertThat(commitsIn(copy)).isEqualTo(commits);
  }
}
