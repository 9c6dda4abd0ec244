package io.snbkit.server;

import java.util.function.Supplier;

/**
 * Whether a type of read has lately been so quick that handing it to another thread would add much
 * of its time. Threads may lose each other's notes, which only makes it learn more slowly.
 */
final class Pace {
  // Also about the longest that a short read should wait behind one of these.
  static final long QUICK_NANOS = 300_000;
  private static final int RUNS_REMEMBERED = 16;

  // A read counts as slow until it has shown otherwise.
  private volatile long meanNanos = 4 * QUICK_NANOS;

  boolean isQuick() {
    return meanNanos < QUICK_NANOS;
  }

  void note(long nanos) {
    long mean = meanNanos;
    meanNanos = mean + (nanos - mean) / RUNS_REMEMBERED;
  }

  <T> T time(Supplier<T> read) {
    long start = System.nanoTime();
    try {
      return read.get();
    } finally {
      note(System.nanoTime() - start);
    }
  }
}
