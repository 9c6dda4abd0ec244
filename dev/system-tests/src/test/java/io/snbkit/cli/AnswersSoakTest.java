package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.results.json.AnswersJson;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.testkit.LocalDatabase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Counts the false alarms of {@code bench} on right backends, in many runs on busy cores. */
@EnabledIfSystemProperty(
    named = "snbkit.soak",
    matches = "[1-9][0-9]*",
    disabledReason = "the soak takes long; ask for its runs with -Dsnbkit.soak=50")
@Timeout(2 * 60 * 60)
class AnswersSoakTest {
  private static final int WRITERS = 16;

  // Reads are so rare that the writers are still busy during most of them.
  private static final Object[] MIX = {"--operations", 1500, "--update-interleave", 12_000_000};

  private static final int RUNS = Integer.getInteger("snbkit.soak", 0);
  private static final int BUSY_THREADS =
      Integer.getInteger("snbkit.busyThreads", Runtime.getRuntime().availableProcessors());

  private final ExecutorService busy = Executors.newCachedThreadPool(Futures.daemons("busy"));

  @TempDir private Path folder;

  @BeforeEach
  void keepTheCoresBusy() {
    for (int i = 0; i < BUSY_THREADS; i++) {
      busy.execute(
          () -> {
            while (!Thread.currentThread().isInterrupted()) {
              Thread.onSpinWait();
            }
          });
    }
  }

  @AfterEach
  void freeTheCores() {
    busy.shutdownNow();
  }

  @Test
  void theEngineRaisesNoFalseAlarm() {
    soak("The engine", data -> "embedded:" + data);
  }

  /** Read committed is the default of a new cluster, and the pack sets no other level. */
  @Test
  void postgresAtReadCommittedRaisesNoFalseAlarm() throws Exception {
    try (LocalDatabase postgres = LocalDatabase.postgres("trust")) {
      soak(
          "PostgreSQL",
          data -> {
            Run.of("load", "--data", data, "--target", postgres.url(), "--replace").expect(0);
            return postgres.url();
          });
    }
  }

  /** Each run has a graph of its own, which {@code load} turns into a URL. */
  private void soak(String name, Function<Path, String> load) {
    List<String> alarms = new ArrayList<>();
    long sampled = 0;
    long undecided = 0;
    long verified = 0;
    double worstShare = 0;
    for (int seed = 1; seed <= RUNS; seed++) {
      Path data = CheckedBench.writeGraph(folder.resolve("data-" + seed), seed);
      CheckedBench bench =
          CheckedBench.of(data, load.apply(data), WRITERS, folder.resolve("run-" + seed), MIX);
      System.out.printf("%s, seed %s: %s%n", name, seed, bench.verdictLine());
      if (bench.run().exitCode() != 0) {
        alarms.add("seed %s: %s%s".formatted(seed, bench.run().out(), bench.run().err()));
        continue;
      }
      AnswersJson answers = bench.answers();
      long ofThisRun = answers.checked() - answers.finalReads();
      assertThat(ofThisRun).as("the sampled reads").isPositive();
      sampled += ofThisRun;
      undecided += answers.undecided();
      verified += answers.verified();
      worstShare = Math.max(worstShare, (double) answers.undecided() / ofThisRun);
    }
    double share = (double) undecided / sampled;
    System.out.printf(
        Locale.ROOT,
        "%s: %d false alarms in %d runs; %d of %d sampled reads undecided (%.2f%%, and %.2f%% in"
            + " the worst run); %d updates found%n",
        name,
        alarms.size(),
        RUNS,
        undecided,
        sampled,
        100 * share,
        100 * worstShare,
        verified);
    assertThat(alarms).isEmpty();
    assertThat(share).as("the share of undecided reads").isLessThan(0.05);
  }
}
