package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.LocalCluster;
import io.snbkit.testkit.LongTests;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The durability check on the example project for a PostgreSQL primary and its replica. */
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class PostgresFailoverTest {
  @TempDir Path data;

  @BeforeEach
  void generate() {
    LongTests.only("a failover of PostgreSQL");
    Run.of("generate", "--out", data).expect(0);
  }

  private Run failOver(LocalCluster cluster, int rounds) {
    return Run.of(
        "durability",
        "--data=" + data,
        "--target=" + cluster.project(),
        "--crash=one",
        "--rounds=" + rounds,
        "--updates=400",
        "--failover-timeout=300");
  }

  @Test
  void aSynchronousReplicaLosesNothingInAFailoverAndBack() throws Exception {
    try (LocalCluster cluster = LocalCluster.postgresReplica("sync")) {
      assertThat(failOver(cluster, 2).expect(0).out()).contains(" 0 lost");
      assertThat(cluster.run("status")).containsPattern("n1 \\S+ primary");
    }
  }

  /** The primary is killed while it takes updates, and ships none that is under a second old. */
  @Test
  void aLaggingReplicaLosesAcknowledgedUpdates() throws Exception {
    try (LocalCluster cluster = LocalCluster.postgresReplica("lagging")) {
      assertThat(failOver(cluster, 1).expect(1).out()).containsPattern("FAIL: .* [1-9]\\d* lost");
    }
  }
}
