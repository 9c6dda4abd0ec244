package io.snbkit.benchmarks.targets;

import io.snbkit.audit.calibration.Contender;
import io.snbkit.audit.calibration.PeerProcess;
import io.snbkit.audit.calibration.ReferencePeer;
import io.snbkit.audit.calibration.Score;
import io.snbkit.benchmarks.ReadSample;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Compares two generated data sets, one with ten times the persons of the other. */
final class GrowthRows {
  private static final List<Integer> PERSONS = List.of(3_000, 30_000);
  private static final List<OperationType> READS =
      List.of(OperationType.IS1, OperationType.IS4, OperationType.IS5);
  private static final int ROUNDS = 5;
  private static final int ENGINE_ROUNDS = 21;

  private final List<Path> sets = new ArrayList<>();
  private final List<Backend> engines = new ArrayList<>();

  private GrowthRows() {}

  static void measure(Path scratch, TargetTable table) throws IOException, InterruptedException {
    GrowthRows rows = new GrowthRows();
    for (int persons : PERSONS) {
      Path data = scratch.resolve(Integer.toString(persons));
      new Generator(persons, 1, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
      rows.sets.add(data);
    }
    TargetTable.header("Persons", PERSONS.get(0), PERSONS.get(1), "Ratio");
    print(
        "CSV files, MB",
        LoadRows.graphMegabytes(rows.sets.get(0)),
        LoadRows.graphMegabytes(rows.sets.get(1)));
    rows.measureLoads(table);
    rows.measureServers(table);
  }

  /** Returns the ratio. */
  private static double print(String what, double small, double large) {
    TargetTable.row(what, small, large, large / small);
    return large / small;
  }

  /** Loads in this JVM, since the start of another JVM would flatter the ratio. */
  private void measureLoads(TargetTable table) throws IOException, InterruptedException {
    List<List<Double>> seconds = List.of(new ArrayList<>(), new ArrayList<>());
    List<Long> heap = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      engines.clear();
      heap = new ArrayList<>(List.of(Programs.liveHeap(ProcessHandle.current())));
      for (Path data : sets) {
        long start = System.nanoTime();
        Backend engine = EmbeddedBackend.load(Dataset.open(data), Semantics.AUDIT, Progress.NONE);
        seconds.get(engines.size()).add((System.nanoTime() - start) / 1e9);
        engines.add(engine);
        heap.add(Programs.liveHeap(ProcessHandle.current()));
      }
    }
    table.atMost(
        "Ten times the data: load time",
        12,
        print(
            "Load, seconds",
            TargetTable.median(seconds.get(0)),
            TargetTable.median(seconds.get(1))));
    table.atMost(
        "Ten times the data: live heap",
        12,
        print(
            "Live heap, MB", (heap.get(1) - heap.get(0)) / 1e6, (heap.get(2) - heap.get(1)) / 1e6));
    for (OperationType type : READS) {
      List<List<Operation<?>>> reads =
          sets.stream().map(data -> ReadSample.of(data, type)).toList();
      List<List<Double>> micros = List.of(new ArrayList<>(), new ArrayList<>());
      for (int turn = 0; turn < 2 * ENGINE_ROUNDS; turn++) {
        micros.get(turn % 2).add(meanMicros(engines.get(turn % 2), reads.get(turn % 2)));
      }
      print(
          type + " in the engine, µs",
          TargetTable.median(micros.get(0)),
          TargetTable.median(micros.get(1)));
    }
    engines.clear();
  }

  private static double meanMicros(Backend engine, List<Operation<?>> reads) {
    Object[] kept = new Object[1];
    long start = System.nanoTime();
    reads.forEach(read -> kept[0] = engine.execute(read));
    return (System.nanoTime() - start) / 1e3 / reads.size();
  }

  private void measureServers(TargetTable table) throws IOException {
    try (PeerProcess small = ReferencePeer.start(sets.get(0));
        PeerProcess large = ReferencePeer.start(sets.get(1));
        Backend toSmall = ReferencePeer.connect(small, Transport.HTTP_LEAN);
        Backend toLarge = ReferencePeer.connect(large, Transport.HTTP_LEAN)) {
      List<Contender> contenders = new ArrayList<>();
      for (OperationType type : READS) {
        contenders.add(contender(small, toSmall, ReadSample.of(sets.get(0), type)));
        contenders.add(contender(large, toLarge, ReadSample.of(sets.get(1), type)));
      }
      Iterator<Score> scores = InterleavedRuns.run(contenders, List.of(1)).iterator();
      for (OperationType type : READS) {
        table.atMost(
            "Ten times the data: p50 of " + type,
            1.5,
            print(
                type + " over `http-lean`, µs",
                scores.next().p50Micros(),
                scores.next().p50Micros()));
      }
    }
  }

  /** Goes on through the reads from turn to turn. An id that the server lacks would throw. */
  private static Contender contender(
      PeerProcess server, Backend backend, List<Operation<?>> reads) {
    AtomicInteger next = new AtomicInteger();
    return new Contender(
        reads.get(0).type().name(),
        server,
        () -> turn -> backend.execute(reads.get(next.getAndIncrement() % reads.size())) != null);
  }
}
