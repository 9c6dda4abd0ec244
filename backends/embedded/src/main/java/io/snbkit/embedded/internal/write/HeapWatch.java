package io.snbkit.embedded.internal.write;

import io.snbkit.dataset.Progress;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.time.Duration;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Ends a load that does little but collect garbage. In a heap of gigabytes that is nearly enough,
 * Java goes on like that for many minutes before it gives up.
 */
public final class HeapWatch implements Progress {
  static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final double FULL = 0.9;

  private final Progress next;
  private final BooleanSupplier isFull;
  private final LongSupplier collectingMillis;
  private long fullSince = -1;

  public HeapWatch(Progress next) {
    this(next, HeapWatch::isFull, HeapWatch::collectingMillis);
  }

  HeapWatch(Progress next, BooleanSupplier isFull, LongSupplier collectingMillis) {
    this.next = next;
    this.isFull = isFull;
    this.collectingMillis = collectingMillis;
  }

  @Override
  public void update(String step, long done, long total) {
    if (!isFull.getAsBoolean()) {
      fullSince = -1;
    } else if (fullSince < 0) {
      fullSince = collectingMillis.getAsLong();
    } else if (collectingMillis.getAsLong() - fullSince > PATIENCE.toMillis()) {
      throw new OutOfMemoryError("the heap stays full while the graph loads");
    }
    next.update(step, done, total);
  }

  /** The first test spares a small load the start of Java's management classes. */
  private static boolean isFull() {
    Runtime java = Runtime.getRuntime();
    return java.totalMemory() - java.freeMemory() > java.maxMemory() / 2
        && ManagementFactory.getMemoryPoolMXBeans().stream()
            // Of the heap's pools, only that of the old objects has a threshold.
            .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
            .map(MemoryPoolMXBean::getCollectionUsage)
            .filter(Objects::nonNull)
            .anyMatch(left -> left.getMax() > 0 && left.getUsed() > FULL * left.getMax());
  }

  private static long collectingMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }
}
