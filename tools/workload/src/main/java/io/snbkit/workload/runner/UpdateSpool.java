package io.snbkit.workload.runner;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.files.binary.RecordBytes;
import io.snbkit.files.binary.RecordSpool;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordSchema;
import java.nio.ByteBuffer;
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
  private static final List<OperationType> TYPES = OperationType.Kind.UPDATE.types();
  private static final List<RecordSchema> SHAPES =
      TYPES.stream().map(type -> OperationSchema.of(type).parameters()).toList();

  private final RecordSpool spool;

  UpdateSpool(Path folder) {
    spool = new RecordSpool(folder);
  }

  void add(ScheduledUpdate row) {
    RecordBytes entry = spool.add();
    entry
        .room(1 + 2 * Long.BYTES)
        .putLong(row.dueTime().toEpochMilli())
        .putLong(row.dependencyTime().toEpochMilli())
        .put((byte) TYPES.indexOf(row.update().type()));
    entry.putRecord(row.update());
  }

  /** Ends the writing, and goes back to the first update. */
  void rewind() {
    spool.rewind();
  }

  private ScheduledUpdate next() {
    ByteBuffer unread = spool.next();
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
    spool.close();
  }
}
