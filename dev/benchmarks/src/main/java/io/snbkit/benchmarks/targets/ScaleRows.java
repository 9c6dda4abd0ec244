package io.snbkit.benchmarks.targets;

import io.snbkit.dataset.Dataset;
import io.snbkit.files.ScratchFolder;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.text.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Loads and restarts two data sets, one with ten times the data of the other, and validates the
 * larger over a connector, as an audit does. Each time is a whole command's.
 */
final class ScaleRows {
  private static final double GROWTH = 12;
  private static final int LINES = 100_000;
  private static final double MINUTES = 15;
  private static final double GIBIBYTES = 16;
  private static final double GIBIBYTE = 1 << 30;

  /** One data set's load, and the start of a server on its store. */
  private record Size(Programs.Load load, double restartSeconds, long serverPeak, long liveHeap) {
    long peakBytes() {
      return Math.max(load.peakBytes(), serverPeak);
    }
  }

  private final Setup setup;
  private final Path large;
  private final Path store;
  private final List<Size> ofSmall = new ArrayList<>();
  private final List<Size> ofLarge = new ArrayList<>();

  ScaleRows(Setup setup, Path large) {
    this.setup = setup;
    this.large = large;
    store = setup.scratch().resolve("scale");
  }

  /** Without a validation file, this first records one from the large data set. */
  void measure(@Nullable Path validation, TargetTable table)
      throws IOException, InterruptedException {
    for (int round = 0; round < setup.rounds(); round++) {
      ofSmall.add(load(setup.data()));
      ofLarge.add(load(large));
    }
    TargetTable.header("Scale", setup.data().getFileName(), large.getFileName(), "Ratio");
    print("CSV files, GiB", graphBytes(setup.data()) / GIBIBYTE, graphBytes(large) / GIBIBYTE);
    print("Restart until `ready`, seconds", Size::restartSeconds);
    print("Peak resident memory of the load, GiB", size -> size.load().peakBytes() / GIBIBYTE);
    print("Peak resident memory of the restart, GiB", size -> size.serverPeak() / GIBIBYTE);
    print("Live heap, GiB", size -> size.liveHeap() / GIBIBYTE);
    print("Load with its verification, seconds", size -> size.load().seconds());
    judge(table, "load time", size -> size.load().seconds());
    judge(table, "peak resident memory", Size::peakBytes);
    judge(table, "live heap", Size::liveHeap);
    validate(validation == null ? record() : validation, table);
    ScratchFolder.delete(store);
  }

  private Size load(Path data) throws IOException, InterruptedException {
    System.err.println("snbkit: loading " + data);
    Programs.Load load = Programs.load(Programs.SNBKIT, data, store);
    try (ServedStore server = new ServedStore(Programs.SNBKIT, "--store", store)) {
      return new Size(
          load,
          server.secondsUntilReady,
          Programs.peakBytes(server.handle()),
          Programs.liveHeap(server.handle()));
    }
  }

  private Path record() throws IOException, InterruptedException {
    System.err.println("snbkit: recording a validation file");
    Path file = setup.scratch().resolve("validation_params.csv");
    Programs.run(Programs.SNBKIT, "record", "--data", large, "--count", LINES, "--out", file);
    return file;
  }

  /** The store is that of the last load. A mismatch fails the command, and so this run. */
  private void validate(Path file, TargetTable table) throws IOException, InterruptedException {
    System.err.println("snbkit: validating");
    Programs.Load load = ofLarge.get(ofLarge.size() - 1).load();
    Path json = setup.scratch().resolve("validation.json");
    try (ServedStore server = new ServedStore(Programs.SNBKIT, "--store", store)) {
      String url = server.url(Transport.HTTP_LEAN);
      Programs.Finished validation =
          Programs.run(
              Programs.SNBKIT, "validate", "--target", url, "--params", file, "--json", json);
      long lines = JsonFiles.parse(json).required("checked").asLong();
      double together = (Programs.peakBytes(server.handle()) + validation.peakBytes()) / GIBIBYTE;
      TargetTable.row("Validation over `http-lean`, seconds", "", validation.seconds(), "");
      TargetTable.row("Peak resident memory of server and validator, GiB", "", together, "");
      double minutes = (load.seconds() + server.secondsUntilReady + validation.seconds()) / 60;
      double peak = Math.max(load.peakBytes() / GIBIBYTE, together);
      table.add(
          "%s: load, restart and validation over a connector".formatted(large.getFileName()),
          describe(LINES, MINUTES, GIBIBYTES),
          describe(lines, minutes, peak),
          lines >= LINES && minutes <= MINUTES && peak > 0 && peak <= GIBIBYTES);
    }
  }

  private static String describe(long lines, double minutes, double gibibytes) {
    return "%s lines in %s minutes and %s GiB"
        .formatted(
            Figures.count(lines), TargetTable.number(minutes), TargetTable.number(gibibytes));
  }

  private void judge(TargetTable table, String what, ToDoubleFunction<Size> figure) {
    table.atMost(
        "%s ÷ %s: %s".formatted(large.getFileName(), setup.data().getFileName(), what),
        GROWTH,
        each(ofLarge, figure),
        each(ofSmall, figure));
  }

  private void print(String what, ToDoubleFunction<Size> figure) {
    print(
        what, TargetTable.median(each(ofSmall, figure)), TargetTable.median(each(ofLarge, figure)));
  }

  private static void print(String what, double small, double large) {
    TargetTable.row(what, small, large, large / small);
  }

  private static List<Double> each(List<Size> rounds, ToDoubleFunction<Size> figure) {
    return rounds.stream().map(figure::applyAsDouble).toList();
  }

  /** Adds up the sizes of the graph's files, without the update streams. */
  private static long graphBytes(Path data) throws IOException {
    Path graph = Dataset.open(data).folder();
    return ConvertBenchmark.bytesIn(graph.resolve("static"))
        + ConvertBenchmark.bytesIn(graph.resolve("dynamic"));
  }
}
