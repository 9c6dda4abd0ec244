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
  private long earliestKept = Long.MIN_VALUE;

  // The last row is kept as numbers, since an object for each row would double the cost.
  private boolean inFile;
  private long lastSource;
  private long lastTarget;
  private long lastValue;

  /** Mixes the bits of a key, which also seeds the choice. */
  static long hash(long key) {
    return new SplittableRandom(key).nextLong();
  }

  /** Rows with the same key count as one in the sample. */
  void add(long key, long source, long target, long value) {
    rows++;
    lastSource = source;
    lastTarget = target;
    lastValue = value;
    long rank = hash(key);
    if (!inFile || rank < highestRank || value > earliestKept) {
      consider(rank, new Edge(source, target, value));
    }
  }

  private void consider(long rank, Edge row) {
    if (!inFile) {
      fileEnds.add(row);
      inFile = true;
    }
    if (rank < highestRank && lowest.putIfAbsent(rank, row) == null && lowest.size() > SIZE) {
      highestRank = lowest.pollLastEntry().getKey();
    }
    if (row.value() > earliestKept) {
      if (latest.size() == SIZE) {
        latest.remove();
      }
      latest.add(row);
      earliestKept = latest.size() == SIZE ? latest.element().value() : Long.MIN_VALUE;
    }
  }

  void endFile() {
    if (inFile) {
      fileEnds.add(new Edge(lastSource, lastTarget, lastValue));
    }
    inFile = false;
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
