package io.snbkit.validation.internal.operations;

import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Keeps a bounded sample of a stream of numbers: those with the smallest seeded hashes. So the
 * order of the stream, and with it the layout of a data set, does not matter.
 */
final class SeededSample {
  private final NavigableMap<Long, Long> byHash = new TreeMap<>();
  private final int size;
  private final long seed;

  SeededSample(int size, long seed) {
    this.size = size;
    this.seed = hash(seed);
  }

  void offer(long value) {
    long hash = hash(value ^ seed);
    if (byHash.size() < size || hash < byHash.lastKey()) {
      byHash.put(hash, value);
      if (byHash.size() > size) {
        byHash.pollLastEntry();
      }
    }
  }

  List<Long> values() {
    return List.copyOf(byHash.values());
  }

  private static long hash(long value) {
    return new SplittableRandom(value).nextLong();
  }
}
