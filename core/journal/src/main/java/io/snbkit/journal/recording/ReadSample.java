package io.snbkit.journal.recording;

import io.snbkit.journal.format.SampledRead;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a fixed number of reads of each type, every read with the same chance (Vitter's algorithm
 * R). The choice depends only on a read's number within its type, so it takes no lock, and a read
 * that is passed over costs one counter.
 */
final class ReadSample {
  static final int NOT_KEPT = -1;

  /** One answer of each type takes about 35 KB, so a small heap gives the sample a fifteenth. */
  static final int PER_TYPE = (int) Math.min(1000, Runtime.getRuntime().maxMemory() >> 19);

  private static final long SEED = 1;
  private static final int TYPES = OperationType.values().length;

  private final AtomicLongArray seen = new AtomicLongArray(TYPES);
  private final AtomicReferenceArray<@Nullable SampledRead> kept =
      new AtomicReferenceArray<>(TYPES * PER_TYPE);

  /** Counts a read that is about to begin, and returns its slot or {@link #NOT_KEPT}. */
  @SuppressWarnings("EnumOrdinal") // The index is never stored.
  int slotFor(OperationType type) {
    int index = type.ordinal();
    long earlier = seen.getAndIncrement(index);
    long place =
        earlier < PER_TYPE
            ? earlier
            : new SplittableRandom(SEED + earlier * TYPES + index).nextLong(earlier + 1);
    return place < PER_TYPE ? index * PER_TYPE + (int) place : NOT_KEPT;
  }

  void keep(int slot, SampledRead read) {
    kept.set(slot, read);
  }

  long seen() {
    return IntStream.range(0, TYPES).mapToLong(seen::get).sum();
  }

  /** Returns the kept reads, and forgets them. */
  List<SampledRead> drain() {
    return IntStream.range(0, kept.length())
        .boxed()
        .flatMap(slot -> Stream.ofNullable(kept.getAndSet(slot, null)))
        .toList();
  }
}
