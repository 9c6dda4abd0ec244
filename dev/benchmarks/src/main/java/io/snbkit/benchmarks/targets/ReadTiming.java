package io.snbkit.benchmarks.targets;

import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.OperationSchema;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One backend's times for one complex read, by parameter. A slow backend may not get through all
 * the parameters, so it is compared on those that it did.
 */
final class ReadTiming {
  private final TimedBackend backend;
  private final List<Operation<?>> reads;
  private final List<Integer> rowCounts;
  private final long[] nanos;
  private final long[] calls;
  private int next;
  private String failure = "";
  private String difference = "";

  ReadTiming(TimedBackend backend, List<Operation<?>> reads, List<Integer> rowCounts) {
    this.backend = backend;
    this.reads = reads;
    this.rowCounts = rowCounts;
    nanos = new long[reads.size()];
    calls = new long[reads.size()];
  }

  /** Takes a turn that does not count, unless a failure makes it the only one. */
  void warmUp(Duration time) {
    turn(time, 1);
    if (failure.isEmpty()) {
      Arrays.fill(nanos, 0);
      Arrays.fill(calls, 0);
      next = 0;
    }
  }

  /** Goes on through the parameters, for this long and for at least this many calls. */
  void turn(Duration time, int fewestCalls) {
    long end = System.nanoTime() + time.toNanos();
    for (int made = 0;
        failure.isEmpty() && (made < fewestCalls || System.nanoTime() - end < 0);
        made++) {
      call(next);
      next = (next + 1) % reads.size();
    }
  }

  private void call(int parameter) {
    long start = System.nanoTime();
    try {
      int rows = OperationSchema.rows(backend.execute(reads.get(parameter))).size();
      nanos[parameter] += backend.latestNanos();
      if (rows != rowCounts.get(parameter)) {
        difference =
            "it has %s rows for %s, and snbkit %s"
                .formatted(rows, reads.get(parameter), rowCounts.get(parameter));
      }
    } catch (SnbException e) {
      failure = "%s has failed: %s".formatted(reads.get(parameter), e.getMessage());
      nanos[parameter] += System.nanoTime() - start;
    }
    calls[parameter]++;
  }

  /** Returns why the time is in doubt, or an empty text. */
  String doubt() {
    return failure.isEmpty() ? difference : failure;
  }

  /** Divides this backend's mean by that of another, which has been through all the parameters. */
  double times(ReadTiming other) {
    return meanMicrosOf(this) / meanMicrosOf(other);
  }

  private IntStream reached() {
    return IntStream.range(0, calls.length).filter(parameter -> calls[parameter] > 0);
  }

  /** Each parameter that this backend has reached weighs the same. */
  private double meanMicrosOf(ReadTiming timing) {
    return reached()
        .mapToDouble(i -> timing.nanos[i] / 1e3 / timing.calls[i])
        .average()
        .orElseThrow();
  }

  /** A call that has failed would have taken longer still. */
  @Override
  public String toString() {
    long reached = reached().count();
    return (failure.isEmpty() ? "" : "over ")
        + TargetTable.number(meanMicrosOf(this))
        + (reached == reads.size() ? "" : " (%s of %s)".formatted(reached, reads.size()))
        + (difference.isEmpty() ? "" : ", other rows");
  }
}
