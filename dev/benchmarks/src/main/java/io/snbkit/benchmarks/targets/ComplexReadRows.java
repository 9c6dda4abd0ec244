package io.snbkit.benchmarks.targets;

import io.snbkit.audit.calibration.PeerProcess;
import io.snbkit.audit.calibration.ReferencePeer;
import io.snbkit.benchmarks.ReadSample;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times each complex read on its own, one call at a time over the data set's parameters, through
 * each implementation's own connector. snbkit's server is in another process.
 */
final class ComplexReadRows {
  private static final Duration WARM_UP = Duration.ofSeconds(3);
  private static final Duration TURN = Duration.ofMillis(300);
  private static final int TURNS = 3;
  private static final double TARGET = 10;

  private ComplexReadRows() {}

  static void measure(Path data, List<Rival> rivals, TargetTable table)
      throws IOException, InterruptedException {
    if (rivals.isEmpty()) {
      table.needsPeer("Complex reads");
      return;
    }
    List<Backend> backends = new ArrayList<>();
    List<String> header = new ArrayList<>(List.of("Mean µs", "snbkit"));
    Map<OperationType, Double> ratios = new EnumMap<>(OperationType.class);
    try (PeerProcess server = ReferencePeer.start(data)) {
      backends.add(ReferencePeer.connect(server, Transport.HTTP_LEAN));
      for (Rival rival : rivals) {
        rival.load(data);
        backends.add(rival.open());
        header.add(rival.name());
      }
      header.add("Ratio");
      TargetTable.header(header.toArray());
      for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
        List<Timing> timings = time(backends, ReadSample.of(data, type));
        double ratio =
            timings.stream().skip(1).mapToDouble(Timing::meanMicros).min().orElseThrow()
                / timings.get(0).meanMicros();
        ratios.put(type, ratio);
        TargetTable.row(
            Stream.of(List.of(type), timings, List.of(ratio)).flatMap(List::stream).toArray());
      }
    } finally {
      backends.forEach(Backend::close);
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

  private static List<Timing> time(List<Backend> backends, List<Operation<?>> reads) {
    List<Integer> rowCounts =
        reads.stream()
            .map(read -> OperationSchema.rows(backends.get(0).execute(read)).size())
            .toList();
    backends.forEach(backend -> new Timing(backend, reads, rowCounts).turn(WARM_UP));
    List<Timing> timings =
        backends.stream().map(backend -> new Timing(backend, reads, rowCounts)).toList();
    for (int turn = 0; turn < TURNS; turn++) {
      timings.forEach(timing -> timing.turn(TURN));
    }
    if (timings.get(0).failed) {
      throw new InternalException("snbkit has failed on " + reads.get(0).type());
    }
    return timings;
  }

  private static final class Timing {
    private final Backend backend;
    private final List<Operation<?>> reads;
    private final List<Integer> rowCounts;
    private long nanos;
    private long calls;
    private boolean failed;

    Timing(Backend backend, List<Operation<?>> reads, List<Integer> rowCounts) {
      this.backend = backend;
      this.reads = reads;
      this.rowCounts = rowCounts;
    }

    /** Times only whole passes over the parameters, so that each parameter weighs the same. */
    void turn(Duration least) {
      long start = System.nanoTime();
      do {
        for (int i = 0; i < reads.size(); i++) {
          call(reads.get(i), rowCounts.get(i));
        }
      } while (System.nanoTime() - start < least.toNanos());
      nanos += System.nanoTime() - start;
    }

    private void call(Operation<?> read, int rowCount) {
      calls++;
      int rows;
      try {
        rows = OperationSchema.rows(backend.execute(read)).size();
      } catch (SnbException timedOut) {
        failed = true;
        return;
      }
      if (rows != rowCount) {
        throw new InternalException(
            "%s has %s rows for %s, and snbkit %s; check its load command"
                .formatted(backend.info().name(), rows, read, rowCount));
      }
    }

    double meanMicros() {
      return nanos / 1e3 / calls;
    }

    /** A call that has failed would have taken longer still. */
    @Override
    public String toString() {
      return (failed ? "over " : "") + TargetTable.number(meanMicros());
    }
  }
}
