package io.snbkit.testkit;

import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Chooses what the tests of a database play of the edge-case set. */
public final class EdgeCaseRuns {
  /** Names {@link #seeds} for a {@code MethodSource}. */
  public static final String SEEDS = "io.snbkit.testkit.EdgeCaseRuns#seeds";

  private EdgeCaseRuns() {}

  /** Returns the default seed, and with {@code -Dsnbkit.seeds=N} the first N from it on. */
  public static LongStream seeds() {
    return LongStream.range(0, Integer.getInteger("snbkit.seeds", 1))
        .map(offset -> EdgeCaseGraph.DEFAULT_SEED + offset);
  }

  /**
   * Returns the numbers of the lines on which the files of the two semantics differ. Those after
   * the first update are left to the long tests, since they need the updates to be sent again.
   */
  public static List<String> differingLines(Path one, Path other) throws IOException {
    List<String> lines =
        LongTests.areWanted()
            ? Files.readAllLines(one)
            : ValidationFiles.linesBeforeTheUpdates(one);
    List<String> others = Files.readAllLines(other);
    return IntStream.range(0, lines.size())
        .filter(at -> !lines.get(at).equals(others.get(at)))
        .mapToObj(at -> String.valueOf(at + 1))
        .toList();
  }
}
