package io.snbkit.benchmarks;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.OperationResult;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs two freshly loaded backends, unthrottled, on the same operations of scale factor 1's mix.
 * They take turns, so that a change in the machine's speed affects both.
 */
public final class BackendsBenchmark {
  private static final int TURNS = 4;
  private static final int WARMUP = Integer.getInteger("warmup", 1000);
  private static final int OPERATIONS = Integer.getInteger("operations", 5000);
  // A Db class whose threads share one connection takes only one call at a time.
  private static final boolean SERIAL = Boolean.getBoolean("serial");
  private static final int READERS = SERIAL ? 1 : 2;

  private static final int STRIDE = WARMUP + OPERATIONS;

  private BackendsBenchmark() {}

  /** Takes the data set, two URLs, a class path for {@code ldbc:}, and the types to leave out. */
  public static void main(String[] args) throws IOException {
    Workload workload =
        Workload.of(Dataset.open(Path.of(args[0])))
            .scaleFactor("1")
            .readers(READERS)
            .warmup(WARMUP)
            .operations(OPERATIONS)
            .without(
                Arrays.stream(args).skip(4).map(OperationType::parse).collect(Collectors.toSet()));
    Map<String, String> settings = Map.of("classpath", args[3]);
    List<WorkloadResult> firsts = new ArrayList<>();
    List<WorkloadResult> seconds = new ArrayList<>();
    try (ScratchFolder scratch = new ScratchFolder();
        Backend first = new EachUpdateOnce(Backends.open(args[1], settings), SERIAL);
        Backend second = new EachUpdateOnce(Backends.open(args[2], settings), SERIAL)) {
      for (long turn = 0; turn < TURNS; turn++) {
        Workload part = workload.skip(turn * STRIDE);
        // The one that goes first warms up the shared code and caches for the other.
        if (turn % 3 == 0) {
          firsts.add(run(part, first, scratch.path));
          seconds.add(run(part, second, scratch.path));
        } else {
          seconds.add(run(part, second, scratch.path));
          firsts.add(run(part, first, scratch.path));
        }
      }
    }
    System.out.printf("%-16s %10s %10s %8s%n", "Mean, in ms", "first", "second", "ratio");
    for (OperationType type :
        firsts.stream()
            .flatMap(turn -> turn.operations().keySet().stream())
            .distinct()
            .sorted()
            .toList()) {
      print(type.name(), meanMillis(firsts, type), meanMillis(seconds, type));
    }
    for (int turn = 0; turn < TURNS; turn++) {
      print(
          "A second, turn " + (turn + 1),
          firsts.get(turn).throughput(),
          seconds.get(turn).throughput());
    }
  }

  /** Runs a turn, and throws the failure that ended it early. */
  static WorkloadResult run(Workload workload, Backend backend, Path folder) {
    WorkloadResult result = workload.run(backend, folder, Progress.NONE);
    if (result.failure().isPresent()) {
      throw result.failure().get();
    }
    return result;
  }

  private static double meanMillis(List<WorkloadResult> turns, OperationType type) {
    List<OperationResult> results =
        turns.stream().flatMap(turn -> Stream.ofNullable(turn.operations().get(type))).toList();
    return results.stream().mapToDouble(result -> result.count() * result.service().mean()).sum()
        / results.stream().mapToLong(OperationResult::count).sum()
        / 1000;
  }

  private static void print(String name, double first, double second) {
    System.out.printf(
        Locale.ROOT, "%-16s %10.2f %10.2f %8.2f%n", name, first, second, first / second);
  }
}
