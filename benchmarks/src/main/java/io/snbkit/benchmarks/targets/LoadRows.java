package io.snbkit.benchmarks.targets;

import io.snbkit.audit.internal.calibration.Contender;
import io.snbkit.dataset.Dataset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Loading, restarting and memory. Each time is that of a whole command, its JVM's start included.
 */
final class LoadRows {
  private static final int ROUNDS = 5;

  private final Path data;
  private final Path store;

  LoadRows(Path data, Path scratch) {
    this.data = data;
    store = scratch.resolve("store");
  }

  void measure(List<Rival> rivals, Findings findings) throws IOException, InterruptedException {
    List<Double> theirLoads = new ArrayList<>();
    List<Double> loads = new ArrayList<>();
    List<Double> restarts = new ArrayList<>();
    List<Double> serves = new ArrayList<>();
    long person = Contender.personsOf(data).get(0).id();
    for (int round = 0; round < ROUNDS; round++) {
      if (!rivals.isEmpty()) {
        theirLoads.add(rivals.get(0).load(data));
      }
      loads.add(Programs.load(data, store));
      restarts.add(
          Programs.time(
              Programs.SNBKIT,
              "query",
              "--target",
              "embedded:" + store,
              "IS1",
              "personId=" + person));
      try (Served server = new Served(store)) {
        serves.add(server.secondsUntilReady);
      }
    }
    Findings.header("Command", "Seconds");
    double load = Findings.median(loads);
    if (rivals.isEmpty()) {
      findings.needsPeer("Load time");
    } else {
      Findings.row(rivals.get(0).name() + ": load", Findings.median(theirLoads));
      findings.atLeast(
          "Load time, %s ÷ snbkit".formatted(rivals.get(0).name()),
          5,
          Findings.median(theirLoads) / load);
    }
    Findings.row("`snbkit load`", load);
    Findings.row("`snbkit query` on the store", Findings.median(restarts));
    Findings.row("`snbkit serve` on the store, until ready", Findings.median(serves));
    findings.atLeast("Load ÷ restart until the first answer", 3, load / Findings.median(restarts));
    measureMemory(findings);
  }

  private void measureMemory(Findings findings) throws IOException, InterruptedException {
    try (Served server = new Served(store)) {
      double resident = Programs.residentBytes(server.handle()) / 1e6;
      double heap = Programs.liveHeap(server.handle()) / 1e6;
      double csv = graphMegabytes(data);
      Findings.header("MB", "CSV files", "Store", "Server's live heap", "Resident");
      Findings.row(data.getFileName(), csv, megabytes(store), heap, resident);
      findings.atMost("Server's live heap ÷ CSV files", 1, heap / csv);
    }
  }

  /** Without the update streams. */
  static double graphMegabytes(Path data) throws IOException {
    Path graph = Dataset.open(data).folder();
    return megabytes(graph.resolve("static")) + megabytes(graph.resolve("dynamic"));
  }

  private static double megabytes(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum()
          / 1e6;
    }
  }
}
