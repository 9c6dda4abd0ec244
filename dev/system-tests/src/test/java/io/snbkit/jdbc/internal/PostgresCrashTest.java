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
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.LocalDatabase;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class PostgresCrashTest {
  @TempDir Path folder;

  /** SIGKILL to the postmaster and all its children, under 16 writers. */
  private DurabilityResult crash(String serverOptions, int rounds) throws Exception {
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
              () -> Backends.open(server.url()))) {
        return Durability.of(sample)
            .rounds(rounds)
            .updates(800)
            .crash(postmaster, folder, Progress.NONE);
      }
    }
  }

  @Test
  void everyAcknowledgedUpdateSurvives() throws Exception {
    DurabilityResult result = crash("", 2);

    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.PASS);
  }

  @Test
  void commitsThatDoNotWaitForTheLogAreLost() throws Exception {
    DurabilityResult result = crash(" -c synchronous_commit=off -c wal_writer_delay=10s", 1);

    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.FAIL);
  }
}
