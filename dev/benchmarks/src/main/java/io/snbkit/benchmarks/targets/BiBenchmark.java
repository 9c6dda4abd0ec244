package io.snbkit.benchmarks.targets;

import static io.snbkit.benchmarks.targets.TargetTable.number;

import io.snbkit.bi.targets.BiTargets;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times {@code snbkit bi run}. Each run is a process of its own, since BI allows no warm-up. */
@Command(
    name = "dev/benchmarks/run bi",
    sortOptions = false,
    description =
        "Measures the DuckDB pack's power score, and snbkit's own share of a whole BI run. Run it"
            + " on an idle machine.",
    footer =
        "%nExample:%n  dev/benchmarks/run bi --data bi-sf0.1 --params bi-sf0.1/parameters --peer"
            + " ../other-sql")
public final class BiBenchmark implements Callable<Integer> {
  private static final double OWN_PERCENT_TARGET = 2;

  @Option(names = "--data", required = true, paramLabel = "DIR", description = "The BI data set.")
  private Path data;

  @Option(names = "--params", required = true, paramLabel = "DIR", description = "Its parameters.")
  private Path params;

  @Option(
      names = "--peer",
      paramLabel = "DIR",
      description = "A project folder that takes turns with the pack. Its BI graph is replaced.")
  private @Nullable String peer;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How many power batches each gets (default: ${DEFAULT-VALUE}).")
  private int rounds = 5;

  @Option(
      names = "--batches",
      paramLabel = "N",
      description = "Shorten the run that gives the share (default: all batches).")
  private @Nullable Integer batches;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this.")
  boolean help;

  private BiBenchmark() {}

  public static void main(String[] args) {
    System.exit(Targets.execute(new CommandLine(new BiBenchmark()), args));
  }

  /** A missed target is a result, and no failure. */
  @Override
  public Integer call() throws IOException, InterruptedException {
    if (rounds < 1 || Objects.requireNonNullElse(batches, 1) < 1) {
      throw new InvalidArgumentException("give --rounds and --batches above 0");
    }
    TargetTable table = new TargetTable();
    try (ScratchFolder scratch = new ScratchFolder()) {
      measurePower(scratch.path, table);
      measureShare(scratch.path, table);
    } finally {
      table.print();
    }
    return 0;
  }

  private void measurePower(Path scratch, TargetTable table)
      throws IOException, InterruptedException {
    List<Double> ofPack = new ArrayList<>();
    List<Double> ofPeer = new ArrayList<>();
    TargetTable.header("Round", "The pack's power score", "The peer's");
    for (int round = 1; round <= rounds; round++) {
      Path packOut = scratch.resolve("pack-" + round);
      Path peerOut = scratch.resolve("peer-" + round);
      double pack = run(BiTargets.EMBEDDED, packOut, 1).power();
      ofPack.add(pack);
      if (peer == null) {
        TargetTable.row(round, pack, "");
        continue;
      }
      double other = run(peer, peerOut, 1).power();
      ofPeer.add(other);
      requireSameAnswers(packOut, peerOut);
      TargetTable.row(round, pack, other);
    }
    TargetTable.row(
        "Median", TargetTable.median(ofPack), peer == null ? "" : TargetTable.median(ofPeer));
    String ratio = "Power score: the pack ÷ the peer";
    if (peer == null) {
      table.needs(ratio, "--peer");
    } else {
      table.atLeast(ratio, 1, ofPack, ofPeer);
    }
  }

  /** A ratio means something only between systems that did the same work. */
  private static void requireSameAnswers(Path one, Path other)
      throws IOException, InterruptedException {
    String file = "results.csv";
    Programs.run(
        Programs.SNBKIT,
        "bi",
        "validate",
        "--expected",
        one.resolve(file),
        "--actual",
        other.resolve(file));
  }

  private void measureShare(Path scratch, TargetTable table)
      throws IOException, InterruptedException {
    BiRunTimes whole = run(BiTargets.EMBEDDED, scratch.resolve("whole"), batches);
    TargetTable.header("Batches", "The process, s", "The database, s", "The rest, s");
    TargetTable.row(
        whole.batches(), whole.wallSeconds(), whole.databaseSeconds(), whole.ownSeconds());
    double percent = 100 * whole.ownSeconds() / whole.wallSeconds();
    table.add(
        "snbkit's own share of the run",
        "< " + number(OWN_PERCENT_TARGET) + "%",
        number(percent) + "%",
        percent < OWN_PERCENT_TARGET);
  }

  private BiRunTimes run(String target, Path out, @Nullable Integer limit)
      throws IOException, InterruptedException {
    ProcessBuilder command =
        Programs.builder(
            Programs.SNBKIT,
            "bi",
            "run",
            "--data",
            data,
            "--params",
            params,
            "--target",
            target,
            "--out",
            out);
    if (limit != null) {
      command.command().addAll(List.of("--batches", limit.toString()));
    }
    return BiRunTimes.read(out, Programs.run(command).seconds());
  }
}
