package io.snbkit.dataset.conversion;

import io.snbkit.files.binary.RecordSpool;
import io.snbkit.files.csv.RowBytes;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * Sorts values into the order of their vertices' rows, on disk.
 *
 * <p>Ids and values are dealt into buckets by a hash of the id, and one bucket at a time is joined
 * in memory. That gives each value its row, by which the values are dealt again and then sorted.
 * Both the number of buckets and their size grow with the square root of the number of vertices.
 */
final class VertexOrder implements AutoCloseable {
  /** This balances the memory of one bucket against that of all the buckets' buffers. */
  private static final int ROOT_PER_BUCKET = 32;

  private static final long ODD_MULTIPLIER = 0x9e3779b97f4a7c15L;

  private final Path scratch;
  private final RowCounter counter;
  private final int buckets;
  private final long rowsPerBucket;
  private final List<RecordSpool> rowsById = new ArrayList<>();
  private final int[] bucketSizes;
  private final List<ValueSpool> opened = new ArrayList<>();
  // This is one bucket's hash table. A slot holds an id, and its row plus 1 or else 0.
  private long[] slots = {};

  VertexOrder(Path scratch, long vertices, RowCounter counter) {
    this.scratch = scratch;
    this.counter = counter;
    buckets = 1 + (int) Math.sqrt((double) vertices) / ROOT_PER_BUCKET;
    rowsPerBucket = 1 + vertices / buckets;
    bucketSizes = new int[buckets];
  }

  /** Learns the vertices' order from the keys of {@code ids}. */
  void index(ValueSpool ids) {
    for (int bucket = 0; bucket < buckets; bucket++) {
      rowsById.add(new RecordSpool(scratch));
    }
    long row = 0;
    for (ids.rewind(); ids.hasValue(); ids.advance()) {
      int bucket = bucketOf(ids.key());
      rowsById.get(bucket).add().room(2 * Long.BYTES).putLong(ids.key()).putLong(row++);
      bucketSizes[bucket]++;
      counter.count();
    }
    rowsById.forEach(RecordSpool::rewind);
    int largest = Arrays.stream(bucketSizes).max().orElseThrow();
    slots = new long[2 * 4 * Integer.highestOneBit(largest + 1)];
  }

  private static long hash(long id) {
    long mixed = id * ODD_MULTIPLIER;
    return (mixed ^ (mixed >>> 32)) * ODD_MULTIPLIER;
  }

  private int bucketOf(long id) {
    return (int) (((hash(id) >>> 32) * buckets) >>> 32);
  }

  /**
   * Moves values whose keys are ids to {@code sorted}, where their keys are rows from 0 on. The
   * values of one vertex keep their order.
   */
  void sort(
      ValueSpool values,
      ValueSpool sorted,
      LongFunction<InvalidArgumentException> repeatedVertex,
      LongFunction<InvalidArgumentException> unknownVertex) {
    List<ValueSpool> byId = newBuckets();
    for (values.rewind(); values.hasValue(); values.advance()) {
      values.copyValueTo(byId.get(bucketOf(values.key())), values.key());
      counter.count();
    }
    values.close();
    List<ValueSpool> byRow = newBuckets();
    for (int bucket = 0; bucket < buckets; bucket++) {
      load(bucket, repeatedVertex);
      try (ValueSpool some = byId.get(bucket)) {
        for (some.rewind(); some.hasValue(); some.advance()) {
          long row = slots[slotOf(some.key()) + 1] - 1;
          if (row < 0) {
            throw unknownVertex.apply(some.key());
          }
          some.copyValueTo(byRow.get((int) (row / rowsPerBucket)), row);
          counter.count();
        }
      }
    }
    RowBytes bytes = new RowBytes();
    for (int bucket = 0; bucket < buckets; bucket++) {
      try (ValueSpool some = byRow.get(bucket)) {
        sortInMemory(some, bucket * rowsPerBucket, bytes, sorted);
      }
    }
    opened.clear();
  }

  private List<ValueSpool> newBuckets() {
    return Stream.generate(() -> new ValueSpool(scratch)).limit(buckets).peek(opened::add).toList();
  }

  private void load(int bucket, LongFunction<InvalidArgumentException> repeatedVertex) {
    Arrays.fill(slots, 0);
    RecordSpool rows = rowsById.get(bucket);
    for (int i = 0; i < bucketSizes[bucket]; i++) {
      ByteBuffer entry = rows.next();
      long id = entry.getLong();
      int slot = slotOf(id);
      if (slots[slot + 1] != 0) {
        throw repeatedVertex.apply(id);
      }
      slots[slot] = id;
      slots[slot + 1] = entry.getLong() + 1;
    }
    rows.rewind();
  }

  /** Returns the slot that holds the id, or else the free one where it belongs. */
  private int slotOf(long id) {
    int mask = slots.length - 2;
    int slot = (int) (hash(id) >>> 16) & mask;
    while (slots[slot + 1] != 0 && slots[slot] != id) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private void sortInMemory(ValueSpool values, long firstRow, RowBytes bytes, ValueSpool sorted) {
    long[] rowAndIndex = new long[Math.toIntExact(values.size())];
    int[] starts = new int[rowAndIndex.length + 1];
    bytes.clear();
    values.rewind();
    for (int i = 0; i < rowAndIndex.length; i++, values.advance()) {
      rowAndIndex[i] = ((values.key() - firstRow) << Integer.SIZE) | i;
      values.copyValueTo(bytes);
      starts[i + 1] = bytes.size();
    }
    Arrays.sort(rowAndIndex);
    for (long entry : rowAndIndex) {
      int i = (int) entry;
      sorted.accept(firstRow + (entry >>> Integer.SIZE), bytes.array(), starts[i], starts[i + 1]);
      counter.count();
    }
  }

  @Override
  public void close() {
    rowsById.forEach(RecordSpool::close);
    opened.forEach(ValueSpool::close);
  }
}
