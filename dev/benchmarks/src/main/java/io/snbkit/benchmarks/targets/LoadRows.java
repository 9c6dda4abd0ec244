package io.snbkit.benchmarks.targets;

import io.snbkit.audit.calibration.Contender;
import io.snbkit.dataset.Dataset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Measures loading, restarting and memory. Each time is a whole command's, with its JVM's start.
 */
final class LoadRows {
  private static final int ROUNDS = 5;

  private final Path data;
  private final Path store;

  LoadRows(Path data, Path scratch) {
    this.data = data;
    store = scratch.resolve("store");
  }

  void measure(List<Rival> rivals, TargetTable table) throws IOException, InterruptedException {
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
      try (ServedStore server = new ServedStore(store)) {
        serves.add(server.secondsUntilReady);
      }
    }
    TargetTable.header("Command", "Seconds");
    double load = TargetTable.median(loads);
    if (rivals.isEmpty()) {
      table.needsPeer("Load time");
    } else {
      TargetTable.row(rivals.get(0).name() + ": load", TargetTable.median(theirLoads));
      table.atLeast(
          "Load time, %s ÷ snbkit".formatted(rivals.get(0).name()),
          5,
          TargetTable.median(theirLoads) / load);
    }
    TargetTable.row("`snbkit load`", load);
    TargetTable.row("`snbkit query` on the store", TargetTable.median(restarts));
    TargetTable.row("`snbkit serve` on the store, until ready", TargetTable.median(serves));
    table.atLeast("Load ÷ restart until the first answer", 3, load / TargetTable.median(restarts));
    measureMemory(table);
  }

  private void measureMemory(TargetTable table) throws IOException, InterruptedException {
    try (ServedStore server = new ServedStore(store)) {
      double resident = Programs.residentBytes(server.handle()) / 1e6;
      double heap = Programs.liveHeap(server.handle()) / 1e6;
      double csv = graphMegabytes(data);
      TargetTable.header("MB", "CSV files", "Store", "Server's live heap", "Resident");
      TargetTable.row(data.getFileName(), csv, megabytes(store), heap, resident);
      table.atMost("Server's live heap ÷ CSV files", 1, heap / csv);
    }
  }

  /** Adds up the sizes of the graph's files, without the update streams. */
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
