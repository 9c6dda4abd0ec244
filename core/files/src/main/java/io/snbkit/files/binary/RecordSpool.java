package io.snbkit.files.binary;

import io.snbkit.files.TextFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A scratch file of binary entries, which are all written and then all read, in order. It holds one
 * chunk in memory, and one thread at a time may use it.
 */
public final class RecordSpool implements AutoCloseable {
  private static final int CHUNK_BYTES = 32 << 10;

  private final Path path;
  private final RandomAccessFile file;
  private RecordBytes unwritten = new RecordBytes();
  private ByteBuffer unread = ByteBuffer.allocate(0);

  public RecordSpool(Path folder) {
    try {
      path = Files.createTempFile(folder, "scratch", ".spool");
      file = new RandomAccessFile(path.toFile(), "rw");
    } catch (IOException e) {
      throw TextFiles.unwritable(folder, e);
    }
    // Where an open file can be deleted, not even a kill leaves this one behind.
    path.toFile().delete();
  }

  /** Returns the buffer into which the caller puts one whole entry. */
  public RecordBytes add() {
    if (unwritten.size() >= CHUNK_BYTES) {
      writeChunk();
    }
    return unwritten;
  }

  /** Ends the writing, and goes back to the first entry. The entries can be read many times. */
  public void rewind() {
    try {
      if (unwritten.size() > 0) {
        writeChunk();
      }
      file.seek(0);
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
    // A sort has hundreds of spools, which must not all keep their buffers.
    unwritten = new RecordBytes();
    unread = ByteBuffer.allocate(0);
  }

  private void writeChunk() {
    try {
      byte[] chunk = unwritten.take();
      file.write(ByteBuffer.allocate(Integer.BYTES).putInt(chunk.length).array());
      file.write(chunk);
    } catch (IOException e) {
      throw TextFiles.unwritable(path, e);
    }
  }

  /** Returns the buffer from which the caller takes the next entry, which must exist. */
  public ByteBuffer next() {
    if (!unread.hasRemaining()) {
      try {
        byte[] chunk = new byte[file.readInt()];
        file.readFully(chunk);
        unread = ByteBuffer.wrap(chunk);
      } catch (IOException e) {
        throw TextFiles.unreadable(path, e);
      }
    }
    return unread;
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
