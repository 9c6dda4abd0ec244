package io.snbkit.server;

import java.util.function.Supplier;

/**
 * Tracks whether a type of read has lately been so quick that a hand-off to another thread would
 * add much to its time. Threads may overwrite each other's samples, which only slows the learning.
 */
final class ReadSpeed {
  // This is also about the longest that a short read should wait behind a quick complex read.
  static final long QUICK_NANOS = 300_000;
  private static final int RUNS_REMEMBERED = 16;

  // A read counts as slow until it has shown otherwise.
  private volatile long meanNanos = 4 * QUICK_NANOS;

  boolean isQuick() {
    return meanNanos < QUICK_NANOS;
  }

  void addSample(long nanos) {
    long mean = meanNanos;
    meanNanos = mean + (nanos - mean) / RUNS_REMEMBERED;
  }

  <T> T time(Supplier<T> read) {
    long start = System.nanoTime();
    try {
      return read.get();
    } finally {
      addSample(System.nanoTime() - start);
    }
  }
}
