package io.snbkit.dataset.verification;

import io.snbkit.dataset.graph.GraphSampler.Edge;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts a table's rows as they stream past, and keeps a sample of them. The sample has the rows
 * whose keys hash lowest, which are spread evenly and are the same in every run. It also has the
 * first and the last row of each file, so that no part file goes unseen however small it is.
 */
final class TableSample {
  /** If one row in twenty is wrong, a sample of this size misses all of them once in 28,000. */
  static final int SIZE = 200;

  private final TreeMap<Long, Edge> lowest = new TreeMap<>();
  private final Set<Edge> fileEnds = new LinkedHashSet<>();
  private final PriorityQueue<Edge> latest =
      new PriorityQueue<>(Comparator.comparingLong(Edge::value));
  private long highestRank = Long.MAX_VALUE;
  private long rows;
  private @Nullable Edge lastOfFile;

  /** Mixes the bits of a key, which also seeds the choice. */
  static long hash(long key) {
    return new SplittableRandom(key).nextLong();
  }

  /** Rows with the same key count as one in the sample. */
  void add(long key, Edge row) {
    rows++;
    if (lastOfFile == null) {
      fileEnds.add(row);
    }
    lastOfFile = row;
    long rank = hash(key);
    if (rank < highestRank && lowest.putIfAbsent(rank, row) == null && lowest.size() > SIZE) {
      highestRank = lowest.pollLastEntry().getKey();
    }
    if (latest.size() < SIZE) {
      latest.add(row);
    } else if (row.value() > latest.element().value()) {
      latest.remove();
      latest.add(row);
    }
  }

  void endFile() {
    if (lastOfFile != null) {
      fileEnds.add(lastOfFile);
    }
    lastOfFile = null;
  }

  long rows() {
    return rows;
  }

  /** Returns the sample in an order in which every beginning is a fair sample too. */
  List<Edge> spread() {
    return Stream.concat(fileEnds.stream(), lowest.values().stream()).distinct().toList();
  }

  /** Returns the rows with the latest dates, which are those that the complex reads show best. */
  List<Edge> latest() {
    return latest.stream().sorted(Comparator.comparingLong(Edge::value).reversed()).toList();
  }
}
