package io.snbkit.benchmarks.targets;

import io.snbkit.audit.internal.calibration.Contender;
import io.snbkit.audit.internal.calibration.Peer;
import io.snbkit.audit.internal.calibration.ReferencePeer;
import io.snbkit.audit.internal.calibration.Score;
import io.snbkit.audit.internal.calibration.SyncRate;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.internal.Transport;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.Done;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Synced inserts through the server, beside the disk's rate for one synced write at a time. */
final class WriterRows {
  private static final int WRITERS = 16;
  private static final Duration SYNC_TEST = Duration.ofSeconds(2);
  private static final double TARGET = 5;
  private static final double CPU_BOUND = 0.85;
  // Far above the ids of any data set.
  private static final long FIRST_ID = 1L << 60;

  private WriterRows() {}

  static void measure(Path data, Path scratch, Findings findings)
      throws IOException, InterruptedException {
    Path store = scratch.resolve("store");
    Programs.load(data, store);
    long moderator = Contender.personsOf(data).get(0).id();
    AtomicLong ids = new AtomicLong(FIRST_ID);
    double before = SyncRate.measure(scratch, SYNC_TEST);
    List<Score> scores;
    try (Peer server = ReferencePeer.start(store);
        Backend backend = ReferencePeer.connect(server, Transport.HTTP_LEAN)) {
      Contender.Caller insert =
          turn ->
              Done.INSTANCE.equals(
                  backend.execute(
                      new AddForum(
                          ids.incrementAndGet(), "A forum", Instant.EPOCH, moderator, List.of())));
      scores =
          Contests.run(List.of(new Contender("IU4", server, () -> insert)), List.of(1, WRITERS));
    }
    double syncs = (before + SyncRate.measure(scratch, SYNC_TEST)) / 2;
    Findings.header("Synced writes", "Threads", "A second", "Cores busy, %");
    Findings.row("The disk alone", 1, syncs, "");
    scores.forEach(
        score ->
            Findings.row(
                "IU4 over `http-lean`",
                score.threads,
                score.callsPerSecond(),
                100 * busyShare(score)));
    Score many = scores.get(1);
    double ratio = many.callsPerSecond() / syncs;
    findings.add(
        "16 synced writers ÷ the disk's rate for one",
        "≥ 5, or CPU-bound",
        "%s, with the cores %s%% busy"
            .formatted(Findings.number(ratio), Math.round(100 * busyShare(many))),
        ratio >= TARGET || busyShare(many) >= CPU_BOUND);
  }

  private static double busyShare(Score score) {
    return score.cpuMicros()
        * score.callsPerSecond()
        / 1e6
        / Runtime.getRuntime().availableProcessors();
  }
}
