package io.snbkit.benchmarks.targets;

import io.snbkit.benchmarks.ReadSample;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times each complex read on its own, one call at a time, through each system's own connector.
 * snbkit's server is in another process, though a peer may be embedded. A peer that fails or gives
 * other rows keeps the time that it took, which can only count against snbkit.
 */
final class ComplexReadRows {
  private static final double TARGET = 10;
  // A peer at 100 ms a call still gets through this many parameters.
  private static final int MOST_PARAMETERS = 25;
  // A peer that is this far behind the fastest one gets no further turns.
  private static final double HOPELESS = 3;
  private static final int TURNS_IN_A_WARM_UP = 3;

  private final Setup setup;
  private final List<Rival> rivals;
  private final List<TimedBackend> peers = new ArrayList<>();

  ComplexReadRows(Setup setup, List<Rival> rivals) {
    this.setup = setup;
    this.rivals = rivals;
  }

  void measure(TargetTable table) throws IOException, InterruptedException {
    if (rivals.isEmpty()) {
      table.needs("Complex reads", "--peer");
      return;
    }
    for (Rival rival : rivals) {
      rival.ensureLoaded();
    }
    Map<OperationType, Double> ratios = new EnumMap<>(OperationType.class);
    try (ServedStore server = setup.serve();
        TimedBackend ours = new TimedBackend(Backends.open(server.url(Transport.HTTP_LEAN)))) {
      for (Rival rival : rivals) {
        peers.add(new TimedBackend(rival.open()));
      }
      List<String> names = rivals.stream().map(rival -> rival.name).toList();
      TargetTable.header(cells(List.of("Mean µs", "snbkit"), names, "Ratio"));
      for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
        ratios.put(type, measure(type, ours));
      }
    } finally {
      peers.forEach(Backend::close);
    }
    long met = ratios.values().stream().filter(ratio -> ratio >= TARGET).count();
    table.add(
        "Mean time of each complex read, the fastest peer ÷ snbkit",
        "≥ 10 for all 14",
        "%s of 14; %s to %s"
            .formatted(
                met,
                TargetTable.number(Collections.min(ratios.values())),
                TargetTable.number(Collections.max(ratios.values()))),
        met == ratios.size());
  }

  /** Prints a row, and returns its ratio. */
  private double measure(OperationType type, TimedBackend backend) {
    List<Operation<?>> all = ReadSample.of(setup.data(), type);
    int count = Math.min(all.size(), MOST_PARAMETERS);
    List<Operation<?>> reads =
        IntStream.range(0, count)
            .<Operation<?>>mapToObj(i -> all.get(i * all.size() / count))
            .toList();
    List<Integer> rowCounts =
        reads.stream().map(read -> OperationSchema.rows(backend.execute(read)).size()).toList();
    ReadTiming ours = new ReadTiming(backend, reads, rowCounts);
    List<ReadTiming> theirs =
        peers.stream().map(peer -> new ReadTiming(peer, reads, rowCounts)).toList();
    theirs.forEach(timing -> timing.warmUp(setup.turn()));
    ours.warmUp(setup.turn());
    Duration turn = setup.turn().dividedBy(TURNS_IN_A_WARM_UP);
    List<ReadTiming> running = theirs;
    for (int round = 0; round < setup.rounds(); round++) {
      ours.turn(turn, count);
      if (!ours.doubt().isEmpty()) {
        throw new InternalException("snbkit's own time is unusable, since " + ours.doubt());
      }
      running.forEach(timing -> timing.turn(turn, 1));
      double fastest = fastest(theirs, ours);
      running = theirs.stream().filter(timing -> timing.times(ours) < HOPELESS * fastest).toList();
    }
    TargetTable.row(cells(List.of(type, ours), theirs, fastest(theirs, ours)));
    for (int i = 0; i < theirs.size(); i++) {
      if (!theirs.get(i).doubt().isEmpty()) {
        System.err.printf("%s: %s%n", rivals.get(i).name, theirs.get(i).doubt());
      }
    }
    return fastest(theirs, ours);
  }

  private static double fastest(List<ReadTiming> theirs, ReadTiming ours) {
    return theirs.stream().mapToDouble(timing -> timing.times(ours)).min().orElseThrow();
  }

  private static Object[] cells(List<?> first, List<?> ofPeers, Object last) {
    return Stream.of(first, ofPeers, List.of(last)).flatMap(List::stream).toArray();
  }
}
