package io.snbkit.benchmarks.targets;

import io.snbkit.audit.calibration.Contender;
import io.snbkit.audit.calibration.PeerProcess;
import io.snbkit.audit.calibration.ReferencePeer;
import io.snbkit.audit.calibration.Score;
import io.snbkit.audit.calibration.SyncRate;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.Done;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Times synced inserts, on the engine and through the server, beside the disk's rate for one synced
 * write at a time.
 */
final class WriterRows {
  private static final int WRITERS = 16;
  private static final String DISK = "the disk alone";
  private static final double TARGET = 5;
  private static final double CPU_BOUND = 0.85;
  // These ids are far above the ids of any data set.
  private static final long FIRST_ID = 1L << 60;

  private WriterRows() {}

  static void measure(Path data, Path scratch, TargetTable table)
      throws IOException, InterruptedException {
    Path served = scratch.resolve("served");
    Path direct = scratch.resolve("direct");
    Programs.load(Programs.SNBKIT, data, served);
    Programs.load(Programs.SNBKIT, data, direct);
    long moderator = Contender.personsOf(data).get(0).id();

    List<Score> scores;
    try (PeerProcess server = ReferencePeer.start(served);
        Backend remote = ReferencePeer.connect(server, Transport.HTTP_LEAN);
        Backend engine = Backends.open("embedded:" + direct)) {
      scores =
          InterleavedRuns.run(
              List.of(
                  new Contender(DISK, server, () -> new SyncRate(scratch)),
                  inserts("on the engine", server, engine, moderator),
                  inserts("over `http-lean`", server, remote, moderator)),
              List.of(1, WRITERS));
    }
    double syncs = InterleavedRuns.find(scores, DISK, 1).callsPerSecond();
    TargetTable.header("Synced writes", "Threads", "A second", "Cores busy, %");
    TargetTable.row("The disk alone", 1, syncs, "");
    for (Score score : scores.stream().filter(score -> !score.name.equals(DISK)).toList()) {
      TargetTable.row(
          "IU4 " + score.name, score.threads, score.callsPerSecond(), 100 * busyShare(score));
      double ratio = score.callsPerSecond() / syncs;
      if (score.threads == WRITERS) {
        table.add(
            "16 synced writers %s ÷ the disk's rate for one".formatted(score.name),
            "≥ 5, or CPU-bound",
            "%s, with the cores %s%% busy"
                .formatted(TargetTable.number(ratio), Math.round(100 * busyShare(score))),
            ratio >= TARGET || busyShare(score) >= CPU_BOUND);
      }
    }
  }

  private static Contender inserts(
      String name, PeerProcess server, Backend backend, long moderator) {
    AtomicLong ids = new AtomicLong(FIRST_ID);
    Contender.Caller insert =
        turn ->
            Done.INSTANCE.equals(
                backend.execute(
                    new AddForum(
                        ids.incrementAndGet(), "A forum", Instant.EPOCH, moderator, List.of())));
    return new Contender(name, server, () -> insert);
  }

  private static double busyShare(Score score) {
    return score.cpuMicros()
        * score.callsPerSecond()
        / 1e6
        / Runtime.getRuntime().availableProcessors();
  }
}
