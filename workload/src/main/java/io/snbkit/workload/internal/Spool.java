package io.snbkit.workload.internal;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.internal.RecordBytes;
import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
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
 * One stream's updates for a run, in a binary scratch file. Parsing a row costs more than all else
 * that the runner does, and the plan has to parse it anyway; so that happens once, before the clock
 * starts.
 */
final class Spool implements AutoCloseable {
  private static final int CHUNK_BYTES = 32 << 10;
  private static final List<OperationType> TYPES = OperationType.Kind.UPDATE.types();
  private static final List<RecordShape> SHAPES =
      TYPES.stream().map(type -> Signature.of(type).parameters()).toList();

  private final Path path;
  private final RandomAccessFile file;
  private final RecordBytes unwritten = new RecordBytes();
  private ByteBuffer unread = ByteBuffer.allocate(0);

  Spool(Path folder) {
    try {
      path = Files.createTempFile(folder, "updates", ".spool");
      file = new RandomAccessFile(path.toFile(), "rw");
    } catch (IOException e) {
      throw TextFiles.unwritable(folder, e);
    }
    // Where an open file can lose its name, not even a kill leaves it behind.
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

  /** Ends the writing. */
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

  /** Gives the next {@code count} updates, and then null. For one thread at a time. */
  Supplier<@Nullable ScheduledUpdate> take(long count) {
    return new Supplier<>() {
      private long left = count;

      @Override
      public @Nullable ScheduledUpdate get() {
        return left-- > 0 ? next() : null;
      }
    };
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
