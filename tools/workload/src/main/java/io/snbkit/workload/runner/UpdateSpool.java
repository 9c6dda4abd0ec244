package io.snbkit.workload.runner;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.files.TextFiles;
import io.snbkit.files.binary.RecordBytes;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordSchema;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one stream's updates for a run in a binary scratch file. Parsing a row costs more than all
 * else that the runner does, and planning has to parse it anyway, so it is parsed once, before the
 * clock starts.
 */
final class UpdateSpool implements AutoCloseable {
  private static final int CHUNK_BYTES = 32 << 10;
  private static final List<OperationType> TYPES = OperationType.Kind.UPDATE.types();
  private static final List<RecordSchema> SHAPES =
      TYPES.stream().map(type -> OperationSchema.of(type).parameters()).toList();

  private final Path path;
  private final RandomAccessFile file;
  private final RecordBytes unwritten = new RecordBytes();
  private ByteBuffer unread = ByteBuffer.allocate(0);

  UpdateSpool(Path folder) {
    try {
      path = Files.createTempFile(folder, "updates", ".spool");
      file = new RandomAccessFile(path.toFile(), "rw");
    } catch (IOException e) {
      throw TextFiles.unwritable(folder, e);
    }
    // Where an open file can be deleted, not even a kill leaves this one behind.
    path.toFile().delete();
  }

  void add(ScheduledUpdate row) {
    unwritten
        .room(1 + 2 * Long.BYTES)
        .putLong(row.dueTime().toEpochMilli())
        .putLong(row.dependencyTime().toEpochMilli())
        .put((byte) TYPES.indexOf(row.update().type()));
    unwritten.putRecord(row.update());
    if (unwritten.size() >= CHUNK_BYTES) {
      writeChunk(false);
    }
  }

  /** Ends the writing, and goes back to the first update. */
  void rewind() {
    writeChunk(true);
  }

  private void writeChunk(boolean last) {
    try {
      file.writeInt(unwritten.size());
      file.write(unwritten.take());
      if (last) {
        file.seek(0);
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(path, e);
    }
  }

  private ScheduledUpdate next() {
    if (!unread.hasRemaining()) {
      try {
        byte[] chunk = new byte[file.readInt()];
        file.readFully(chunk);
        unread = ByteBuffer.wrap(chunk);
      } catch (IOException e) {
        throw TextFiles.unreadable(path, e);
      }
    }
    return new ScheduledUpdate(
        Instant.ofEpochMilli(unread.getLong()),
        Instant.ofEpochMilli(unread.getLong()),
        (Update) RecordBytes.getRecord(unread, SHAPES.get(unread.get())));
  }

  /** Gives the next {@code count} updates, and then null, to one thread at a time. */
  Supplier<@Nullable ScheduledUpdate> take(long count) {
    long[] left = {count};
    return () -> left[0]-- > 0 ? next() : null;
  }

  @Override
  public void close() {
    try {
      file.close();
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw TextFiles.unwritable(path, e);
    }
  }
}
