package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.LocalDatabase;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class PostgresCrashTest {
  @TempDir Path folder;

  /** SIGKILL to the postmaster and all its children, under 16 writers. */
  private DurabilityResult crash(String serverOptions, int rounds, Consumer<String> onConnect)
      throws Exception {
    Generator.SAMPLE.write(folder, Progress.NONE);
    Dataset sample = Dataset.open(folder);
    try (LocalDatabase server = LocalDatabase.postgres()) {
      new JdbcProvider().load(server.url(), Map.of(), sample, Progress.NONE);
      String start = server.handOver() + serverOptions;
      try (ServerProcess postmaster =
          ServerProcess.ofShell(
              ShellCommand.of(start),
              Optional.empty(),
              folder.resolve("log"),
              () -> {
                onConnect.accept(server.url());
                return Backends.open(server.url());
              })) {
        return Durability.of(sample)
            .rounds(rounds)
            .updates(800)
            .crash(postmaster, folder, Progress.NONE);
      }
    }
  }

  /**
   * Each full page wakes the WAL writer, so a kill may come just after it has written everything.
   * With that process frozen in its sleep, the last commits are certainly in memory alone.
   */
  private void freezeWalWriter(String url) {
    List<String> asleep;
    try {
      asleep =
          Fixtures.texts(
              url, "SELECT pid FROM pg_stat_activity WHERE wait_event = 'WalWriterMain'");
    } catch (SQLException e) {
      throw new UnavailableException("the server is not up", e);
    }
    if (asleep.isEmpty()) {
      throw new UnavailableException("the WAL writer is not asleep yet");
    }
    Fixtures.unchecked(
        () -> Command.start(folder, "sh", "-c", "kill -STOP " + asleep.get(0)).expectExit(0));
  }

  @Test
  void everyAcknowledgedUpdateSurvives() throws Exception {
    DurabilityResult result = crash("", 2, url -> {});

    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.PASS);
  }

  @Test
  void commitsThatDoNotWaitForTheLogAreLost() throws Exception {
    DurabilityResult result =
        crash(" -c synchronous_commit=off -c wal_writer_delay=10s", 1, this::freezeWalWriter);

    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.FAIL);
  }
}
