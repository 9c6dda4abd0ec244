package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.testkit.BackendContract;
import io.snbkit.testkit.LocalCluster;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.ProbeContract;
import io.snbkit.testkit.TestPaths;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The example project for Spider. One cluster serves the class. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class SpiderTest {
  private LocalCluster cluster;
  private Class<?> loadedFor = SpiderTest.class;

  @TempDir Path folder;

  @BeforeEach
  void start() throws Exception {
    LongTests.only("Spider");
    if (cluster == null) {
      cluster = LocalCluster.spider();
    }
  }

  @AfterAll
  void remove() throws Exception {
    if (cluster != null) {
      cluster.close();
    }
  }

  private void load(Path data) {
    Run.of("load", "--data", data, "--target", cluster.project(), "--replace").expect(0);
  }

  private void assertIsShardedAndPasses(Path data) throws Exception {
    load(data);
    assertThat(cluster.run("rows").lines().skip(1))
        .hasSize(7)
        .allMatch(line -> line.matches("snb_\\w+( +[1-9]\\d*){2}"));

    Path file = data.resolve("validation_params.csv");
    Run run = Run.of("validate", "--params", file, "--target", cluster.serve(), "--threads", 2);
    assertThat(run.expect(0).out()).contains(" 0 mismatches, 29 of 29 types");
  }

  @Test
  void theEdgeCasesPassThroughTwoServers() throws Exception {
    Run.of("generate", "--edge-cases", "--out", folder).expect(0);
    assertIsShardedAndPasses(folder);
  }

  @Test
  void ldbcsFilePassesThroughTwoServers() throws Exception {
    assertIsShardedAndPasses(TestPaths.inTestData("tiny"));
  }

  /** The tests of a nested class run in a row, and all load the same graph. */
  private Backend openOn(Path data, Class<?> tests, Semantics semantics) {
    if (loadedFor == tests) {
      Run.of("reset", "--target", cluster.project()).expect(0);
    } else {
      load(data);
      loadedFor = tests;
    }
    return Backends.open(cluster.project().toString(), Map.of(Semantics.SETTING, semantics.name()));
  }

  /** These also hold the triggers to what the pack's foreign keys refuse. */
  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_METHOD)
  class Operations extends BackendContract {
    @Override
    protected Backend open(Path data, Semantics semantics) {
      return openOn(data, Operations.class, semantics);
    }
  }

  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_METHOD)
  class Probes extends ProbeContract {
    @Override
    protected Backend open(Path data) {
      return openOn(data, Probes.class, Semantics.AUDIT);
    }
  }
}
