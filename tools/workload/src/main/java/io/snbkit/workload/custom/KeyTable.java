package io.snbkit.workload.custom;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.concurrent.Futures;
import it.unimi.dsi.fastutil.Arrays;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The ids of one kind of vertex: first the graph's, and then those that the run will add. They lie
 * in a mapped scratch file, so the heap does not grow with the graph.
 *
 * <p>One thread fills the table before the run. After that, any thread may read and acknowledge.
 */
final class KeyTable implements AutoCloseable {
  private static final int CHUNK_BITS = 15;
  private static final int CHUNK_ENTRIES = 1 << CHUNK_BITS;
  // An entry is an id, and then a date whose lowest bit marks a comment.
  private static final int CHUNK_BYTES = CHUNK_ENTRIES * 2 * Long.BYTES;

  private final Path path;
  private final RandomAccessFile file;
  private final List<LongBuffer> chunks = new ArrayList<>();
  private final LongSet acknowledgedEarly = new LongOpenHashSet();
  private int size;
  private int loaded;
  private volatile int acknowledged;

  KeyTable(Path folder) {
    try {
      path = Files.createTempFile(folder, "scratch", ".keys");
      file = new RandomAccessFile(path.toFile(), "rw");
    } catch (IOException e) {
      throw TextFiles.unwritable(folder, e);
    }
    // Where an open file can be deleted, not even a kill leaves this one behind.
    path.toFile().delete();
  }

  void add(long id, long createdMillis, boolean comment) {
    if (size % CHUNK_ENTRIES == 0) {
      grow();
    }
    put(size, id, createdMillis << 1 | (comment ? 1 : 0));
    size = Math.addExact(size, 1);
  }

  private void grow() {
    try {
      long start = file.length();
      // A full disk fails this write with a message, and a write to a mapped hole without one.
      file.write(new byte[CHUNK_BYTES]);
      chunks.add(
          file.getChannel()
              .map(FileChannel.MapMode.READ_WRITE, start, CHUNK_BYTES)
              .order(ByteOrder.nativeOrder())
              .asLongBuffer());
    } catch (IOException e) {
      Futures.requireNotInterrupted();
      throw TextFiles.unwritable(path, e);
    }
  }

  private void put(int index, long id, long stamp) {
    chunks.get(index >> CHUNK_BITS).put(offset(index), id).put(offset(index) + 1, stamp);
  }

  private static int offset(int index) {
    return 2 * (index & (CHUNK_ENTRIES - 1));
  }

  long id(int index) {
    return chunks.get(index >> CHUNK_BITS).get(offset(index));
  }

  private long stamp(int index) {
    return chunks.get(index >> CHUNK_BITS).get(offset(index) + 1);
  }

  boolean isComment(int index) {
    return (stamp(index) & 1) == 1;
  }

  /** Puts the oldest vertex first. {@code step} is called now and then, and may throw. */
  void sortByDate(Runnable step) {
    int[] swaps = {0};
    Arrays.quickSort(
        0,
        size,
        (one, other) -> Long.compare(stamp(one), stamp(other)),
        (one, other) -> {
          long id = id(one);
          long stamp = stamp(one);
          put(one, id(other), stamp(other));
          put(other, id, stamp);
          if (++swaps[0] % CHUNK_ENTRIES == 0) {
            step.run();
          }
        });
  }

  /** Says that the ids so far are the graph's. */
  void endGraph() {
    loaded = size;
    acknowledged = size;
  }

  int loaded() {
    return loaded;
  }

  int size() {
    return size;
  }

  /** The backend holds every id below this index. */
  int acknowledged() {
    return acknowledged;
  }

  /** An id that overtakes an earlier one counts only once that is acknowledged too. */
  synchronized void acknowledge(long id) {
    acknowledgedEarly.add(id);
    int next = acknowledged;
    while (next < size && acknowledgedEarly.remove(id(next))) {
      next++;
    }
    acknowledged = next;
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw TextFiles.unwritable(path, e);
    }
    // Windows keeps a mapped file until its buffers have been collected.
    if (Files.exists(path) && !path.toFile().delete()) {
      path.toFile().deleteOnExit();
    }
  }
}
