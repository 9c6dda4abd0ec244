package io.snbkit.audit.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.LogReader;
import io.snbkit.driver.formats.results.ResultsLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrialTest {
  private static final Duration LIMIT = Duration.ofSeconds(50);

  @TempDir Path folder;

  /** Describes a trial of 100 updates, of which the last ones waited. */
  private String describe(int planned, int waiting, int millis) throws IOException {
    StringBuilder log = new StringBuilder(ResultsLog.header(TimeUnit.MICROSECONDS));
    for (int i = 0; i < 100; i++) {
      long start = (1L << 41) + 128L * i;
      long due = start - (i < 100 - waiting ? 0 : millis);
      log.append("LdbcUpdate2AddPostLike|%s|%s|9|0|1347528968987\n".formatted(due, start));
    }
    Path file = Files.writeString(folder.resolve("log.csv"), log);
    return new Trial(0.5, planned, LIMIT, Optional.of(LogReader.read(file, Progress.NONE)))
        .describe();
  }

  @Test
  void everyOutcomeGivesItsFigures() throws IOException {
    assertThat(describe(100, 5, 1000))
        .contains("on time (95.00%", "5 of 100 started 1 s or more late", "allows 5");
    assertThat(describe(100, 6, 1000)).contains("late (94.00%", "6 of 100 started", "allows 5");
    assertThat(describe(100, 15, 400))
        .contains(
            "falling behind (100.00% on time",
            "15 of the last 20 updates waited 250 ms or more, up to 400 ms");
    assertThat(new Trial(0.5, 100, LIMIT, Optional.empty()).describe())
        .contains("given up", "after 50 s");
  }

  @Test
  void aTrialThatRanFarFewerOperationsSaysSo() throws IOException {
    assertThat(describe(200, 0, 0)).contains("only 100 of 200 operations ran");
  }
}
