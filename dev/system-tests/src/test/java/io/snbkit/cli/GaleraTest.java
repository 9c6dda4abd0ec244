package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.LocalCluster;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.Story;
import io.snbkit.testkit.TestPaths;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The example project for Galera, with the safe settings. One cluster serves the class. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GaleraTest {
  private static final String WRITE_SKEW = "Schedule WS-race: write skew";
  private static final Pattern COMMIT = Pattern.compile("[AB] on (n\\d) +commit");

  private LocalCluster started;

  @TempDir Path folder;

  /** It starts here and not before all, so that a missing program skips each test by name. */
  private LocalCluster cluster() throws Exception {
    if (started == null) {
      started = LocalCluster.galera();
    }
    return started;
  }

  @AfterAll
  void remove() throws Exception {
    if (started != null) {
      started.close();
    }
  }

  private void load(Path data) throws Exception {
    Run.of("load", "--data", data, "--target", cluster().project(), "--replace").expect(0);
  }

  @Test
  void theEdgeCasesLoadInFragmentsAndPassThroughAServerOnEachNode() throws Exception {
    LongTests.only("The edge-case set on Galera");
    cluster().run("sql", "n1", "SET GLOBAL wsrep_max_ws_size = 400000");
    Run.of("generate", "--edge-cases", "--out", folder).expect(0);
    load(folder);

    Path file = folder.resolve("validation_params.csv");
    Run run = Run.of("validate", "--params", file, "--target", cluster().serve(), "--threads", 2);
    assertThat(run.expect(0).out()).contains(" 0 mismatches, 29 of 29 types");
  }

  /** Galera finds such a clash only at the commit, and the update must then be sent again. */
  @Test
  void anUpdateThatAllNodesGetAtOnceIsAcceptedOnceAndThenSeenOnEach() throws Exception {
    load(Story.write(folder).folder());
    ExecutorService threads = Executors.newFixedThreadPool(3);
    try (Backend n1 = Backends.open(cluster().url(0));
        Backend n2 = Backends.open(cluster().url(1));
        Backend n3 = Backends.open(cluster().url(2))) {
      for (Update update : Story.UPDATES) {
        List<Future<Boolean>> calls =
            threads.invokeAll(Stream.of(n1, n2, n3).map(node -> send(node, update)).toList());

        assertThat(calls).map(Future::get).containsExactlyInAnyOrder(true, false, false);
        assertThat(List.of(n1, n2, n3))
            .map(node -> node.updateProbe().orElseThrow().probe(update))
            .containsOnly(Presence.WHOLE);
      }
      Run.of("reset", "--target", cluster().url(1)).expect(0);
      assertThat(Story.UPDATES)
          .map(n3.updateProbe().orElseThrow()::probe)
          .containsOnly(Presence.ABSENT);
    } finally {
      threads.shutdownNow();
    }
  }

  private static Callable<Boolean> send(Backend node, Update update) {
    return () -> {
      try {
        node.execute(update);
        return true;
      } catch (AlreadyExistsException e) {
        return false;
      }
    };
  }

  /** A run has at least 30 races across nodes, and more runs follow only if all of them miss. */
  @Test
  @Timeout(value = 15, unit = TimeUnit.MINUTES)
  void acidFindsTheWriteSkewAcrossNodes() throws Exception {
    Path project = cluster().project();
    Run run;
    int seed = 0;
    do {
      run = Run.of("acid", "--target", project, "--only", "schedules", "--seed", ++seed);
    } while (!run.out().contains(WRITE_SKEW) && seed < 10);

    assertThat(run.expect(1).out()).contains(WRITE_SKEW, "FAIL: claimed serializable");
    String witness = run.out().substring(run.out().indexOf(WRITE_SKEW));
    assertThat(COMMIT.matcher(witness).results().limit(2).map(commit -> commit.group(1)))
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @Test
  @Timeout(value = 15, unit = TimeUnit.MINUTES)
  void ldbcsFilePassesAfterACrashOfAllNodes() throws Exception {
    LongTests.only("LDBC's data on Galera");
    Path data = TestPaths.inTestData("tiny");
    load(data);
    cluster().run("stop");
    cluster().run("start");
    cluster().run("kill");
    cluster().run("start");

    Path file = data.resolve("validation_params.csv");
    Run.of("validate", "--params", file, "--target", cluster().serve()).expect(0);
  }
}
