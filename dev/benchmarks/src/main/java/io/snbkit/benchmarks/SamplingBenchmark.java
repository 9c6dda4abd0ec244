package io.snbkit.benchmarks;

import io.snbkit.dataset.Dataset;
import io.snbkit.files.ScratchFolder;
import io.snbkit.journal.recording.AnswerRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.workload.Workload;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Measures what {@code bench} pays during a run for recording its updates and a sample of its
 * answers, in throughput and in heap. The sizes fit the data set of scale factor 0.1.
 *
 * <p>A block loads the engine, and runs four turns on it: two with the recorder between two without
 * it, or the reverse. So a drift in the machine's speed or in the graph's size affects both alike.
 */
public final class SamplingBenchmark {
  private static final Duration EACH = Duration.ofSeconds(Integer.getInteger("seconds", 20));
  private static final int TURNS = 4;

  private record Setting(String route, String scaleFactor, int operations) {}

  /** The mean operations a second of a block's turns. */
  private record Block(double plain, double sampled) {
    double cost() {
      return 1 - sampled / plain;
    }
  }

  private final Path data;
  private final Dataset dataset;

  private SamplingBenchmark(Path data) {
    this.data = data;
    dataset = Dataset.open(data);
  }

  /** Takes the data set. */
  public static void main(String[] args) throws IOException {
    SamplingBenchmark benchmark = new SamplingBenchmark(Path.of(args[0]));
    System.out.println(
        "Route     Mix  A turn  Turns    Without       With  Cost, with 2 standard errors");
    benchmark.printCost(new Setting("embedded", "0.1", 100_000));
    benchmark.printCost(new Setting("embedded", "0.1", 500_000));
    benchmark.printCost(new Setting("embedded", "1", 250_000));
    benchmark.printCost(new Setting("http", "1", 100_000));
    System.out.printf("%nMix  Operations  MB that the recorder holds%n");
    for (int operations : List.of(200_000, 400_000, 1_600_000)) {
      benchmark.printHeap(new Setting("embedded", "0.1", operations));
    }
    for (int operations : List.of(300_000, 600_000, 1_200_000)) {
      benchmark.printHeap(new Setting("embedded", "1", operations));
    }
  }

  private void printCost(Setting setting) throws IOException {
    // The first block only warms the code up.
    block(setting, true);
    List<Block> blocks = new ArrayList<>();
    Deadline end = Deadline.after(EACH);
    do {
      blocks.add(block(setting, false));
      blocks.add(block(setting, true));
    } while (!end.hasPassed());
    double cost = blocks.stream().mapToDouble(Block::cost).average().orElseThrow();
    double squares = blocks.stream().mapToDouble(one -> Math.pow(one.cost() - cost, 2)).sum();
    System.out.printf(
        Locale.ROOT,
        "%-8s %4s %7d %6d %10.0f %10.0f  %.1f%% +- %.1f%n",
        setting.route(),
        setting.scaleFactor(),
        setting.operations(),
        blocks.size() * TURNS,
        blocks.stream().mapToDouble(Block::plain).average().orElseThrow(),
        blocks.stream().mapToDouble(Block::sampled).average().orElseThrow(),
        100 * cost,
        200 * Math.sqrt(squares / (blocks.size() - 1) / blocks.size()));
  }

  private Block block(Setting setting, boolean sampledFirst) throws IOException {
    try (Backend engine = Backends.open("embedded:" + data)) {
      if (setting.route().equals("embedded")) {
        return turns(setting, engine, sampledFirst);
      }
      try (SnbServer server = SnbServer.start(engine, ServerOptions.FREE_PORTS);
          Backend client = Backends.open(server.httpUrl())) {
        return turns(setting, client, sampledFirst);
      }
    }
  }

  private Block turns(Setting setting, Backend target, boolean sampledFirst) throws IOException {
    Backend backend = new EachUpdateOnce(target, false);
    double plain = 0;
    double sampled = 0;
    for (long turn = 0; turn < TURNS; turn++) {
      Workload part = workload(setting).skip(turn * setting.operations());
      try (ScratchFolder scratch = new ScratchFolder()) {
        // No turn pays for the garbage of the one before.
        liveBytes();
        if ((turn % 3 == 0) == sampledFirst) {
          try (Backend recorder = recorder(backend, scratch.path)) {
            sampled += BackendsBenchmark.run(part, recorder, scratch.path).throughput() / 2;
          }
        } else {
          plain += BackendsBenchmark.run(part, backend, scratch.path).throughput() / 2;
        }
      }
    }
    return new Block(plain, sampled);
  }

  /** The engine grows with the updates, so the heap is compared with and without the recorder. */
  private void printHeap(Setting setting) throws IOException {
    try (ScratchFolder scratch = new ScratchFolder();
        Backend engine = Backends.open("embedded:" + data)) {
      long withRecorder = liveBytesAtEnd(workload(setting), engine, scratch.path);
      System.out.printf(
          Locale.ROOT,
          "%3s %11d  %.1f%n",
          setting.scaleFactor(),
          setting.operations(),
          (withRecorder - liveBytes()) / 1e6);
    }
  }

  private long liveBytesAtEnd(Workload workload, Backend engine, Path folder) {
    try (Backend recorder = recorder(engine, folder)) {
      BackendsBenchmark.run(workload, recorder, folder);
      return liveBytes();
    }
  }

  private static long liveBytes() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private Workload workload(Setting setting) {
    return Workload.of(dataset)
        .withoutDatasetCheck()
        .scaleFactor(setting.scaleFactor())
        .operations(setting.operations());
  }

  private Backend recorder(Backend backend, Path folder) {
    AnswerRecorder.Run run =
        new AnswerRecorder.Run(Optional.of(dataset), EnumSet.allOf(OperationType.class), false);
    return new AnswerRecorder(backend, folder.resolve("journal.jsonl"), run, false);
  }
}
