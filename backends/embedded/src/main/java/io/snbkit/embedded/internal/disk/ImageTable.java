package io.snbkit.embedded.internal.disk;

import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.GraphImage;
import io.snbkit.embedded.internal.write.BulkLoad;
import java.nio.ByteBuffer;
import org.rocksdb.RocksDBException;

/** The chunks of a graph's {@link GraphImage}, each under its section and its number. */
record ImageTable(RocksDatabase database) {
  private static final byte CHUNK = 'c';

  private static byte[] key(int section, int chunk) {
    return ByteBuffer.allocate(1 + 2 * Integer.BYTES)
        .put(CHUNK)
        .putInt(section)
        .putInt(chunk)
        .array();
  }

  /** Returns when the whole graph is durable. */
  void write(Graph graph, Progress progress) throws RocksDBException {
    try {
      GraphImage.save(graph, this::put, progress);
    } catch (Failure e) {
      throw e.reason;
    }
    database.flush();
  }

  private void put(int section, int chunk, byte[] bytes) {
    try {
      database.putUnlogged(key(section, chunk), bytes);
    } catch (RocksDBException e) {
      throw new Failure(e);
    }
  }

  void readInto(BulkLoad load, Progress progress) throws RocksDBException {
    try {
      load.restore(this::get, progress);
    } catch (Failure e) {
      throw e.reason;
    }
  }

  private byte[] get(int section, int chunk) {
    try {
      byte[] bytes = database.get(key(section, chunk));
      if (bytes == null) {
        throw new IllegalStateException(
            "chunk %s of section %s is missing".formatted(chunk, section));
      }
      return bytes;
    } catch (RocksDBException e) {
      throw new Failure(e);
    }
  }

  /** Carries RocksDB's checked exception through the image's code, which knows no disk. */
  private static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final RocksDBException reason;

    Failure(RocksDBException reason) {
      super(reason);
      this.reason = reason;
    }
  }
}
