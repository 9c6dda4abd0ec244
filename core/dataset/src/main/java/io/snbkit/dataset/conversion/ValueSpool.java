package io.snbkit.dataset.conversion;

import io.snbkit.files.binary.RecordSpool;
import io.snbkit.files.csv.RowBytes;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * A scratch file of values that each have a key. It is written once, and then read with a cursor.
 */
final class ValueSpool implements RowPieces.Receiver, AutoCloseable {
  private final RecordSpool file;
  private long size;
  private long left;
  private long key;
  private byte[] chunk = {};
  private int from;
  private int to;

  ValueSpool(Path folder) {
    file = new RecordSpool(folder);
  }

  @Override
  public void accept(long newKey, byte[] bytes, int start, int end) {
    int length = end - start;
    file.add()
        .room(Long.BYTES + Integer.BYTES + length)
        .putLong(newKey)
        .putInt(length)
        .put(bytes, start, length);
    size++;
  }

  long size() {
    return size;
  }

  /** Puts the cursor on the first value. */
  void rewind() {
    file.rewind();
    left = size + 1;
    advance();
  }

  boolean hasValue() {
    return left > 0;
  }

  void advance() {
    if (--left > 0) {
      ByteBuffer entry = file.next();
      key = entry.getLong();
      int length = entry.getInt();
      chunk = entry.array();
      from = entry.arrayOffset() + entry.position();
      to = from + length;
      entry.position(entry.position() + length);
    }
  }

  long key() {
    return key;
  }

  void copyValueTo(RowBytes out) {
    out.add(chunk, from, to);
  }

  void copyValueTo(ValueSpool out, long newKey) {
    out.accept(newKey, chunk, from, to);
  }

  @Override
  public void close() {
    file.close();
  }
}
