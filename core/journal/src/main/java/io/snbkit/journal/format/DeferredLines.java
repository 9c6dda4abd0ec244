package io.snbkit.journal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.files.binary.RecordBytes;
import io.snbkit.files.binary.RecordSpool;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;

/**
 * Keeps a journal's lines in a binary scratch file until the run has ended, because spelling them
 * as JSON would cost a fast backend a twentieth of its throughput. One thread at a time may call
 * it.
 */
final class DeferredLines {
  private static final List<OperationType> TYPES = OperationType.Kind.UPDATE.types();

  // An entry starts with one of these, or with the index of a sent update's type.
  private static final byte ACKNOWLEDGED = -1;
  private static final byte TEXT = -2;

  private final RecordSpool spool;
  private long entries;

  DeferredLines(Path folder) {
    spool = new RecordSpool(folder);
  }

  private RecordBytes add(byte kind) {
    RecordBytes entry = spool.add();
    entry.room(1).put(kind);
    entries++;
    return entry;
  }

  void sent(long number, long millis, Update update) {
    RecordBytes entry = add((byte) TYPES.indexOf(update.type()));
    entry.room(2 * Long.BYTES).putLong(number).putLong(millis);
    entry.putRecord(update);
  }

  void acknowledged(long number) {
    add(ACKNOWLEDGED).room(Long.BYTES).putLong(number);
  }

  void other(String line) {
    add(TEXT).putText(line);
  }

  /** Writes all the lines, and removes the scratch file. */
  void finish(OutputStream journal) throws IOException {
    try (spool) {
      spool.rewind();
      Writer out = new BufferedWriter(new OutputStreamWriter(journal, UTF_8));
      for (long i = 0; i < entries; i++) {
        out.append(line(spool.next())).append('\n');
      }
      out.flush();
    }
  }

  private static String line(ByteBuffer entry) {
    byte kind = entry.get();
    return switch (kind) {
      case TEXT -> RecordBytes.getText(entry);
      case ACKNOWLEDGED -> UpdateLines.acknowledged(entry.getLong());
      default ->
          UpdateLines.sent(
              entry.getLong(),
              entry.getLong(),
              (Update)
                  RecordBytes.getRecord(entry, OperationSchema.of(TYPES.get(kind)).parameters()));
    };
  }
}
