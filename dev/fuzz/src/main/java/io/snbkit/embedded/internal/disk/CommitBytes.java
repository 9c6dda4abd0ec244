package io.snbkit.embedded.internal.disk;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.sdk.operation.Update;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.NullMarked;

/** Reaches a store's {@link Block}s without RocksDB, whose checksums would stop every mutation. */
@NullMarked
public final class CommitBytes {
  private CommitBytes() {}

  public static byte[] of(List<Update> updates) {
    Batch batch = new Batch();
    updates.forEach(batch::add);
    return batch.rows.take();
  }

  /** Encodes the data set as one block. */
  public static byte[] of(Dataset dataset) {
    Block block = new Block();
    dataset.read(block, Progress.NONE);
    return block.take();
  }

  /** Reads the blocks as a restart does. */
  public static void read(byte[] loaded, byte[] commits) {
    BulkLoad load = new BulkLoad();
    Block.read(ByteBuffer.wrap(loaded), load);
    Block.read(ByteBuffer.wrap(commits), load);
    load.finish(Path.of("store"), Progress.NONE);
  }
}
