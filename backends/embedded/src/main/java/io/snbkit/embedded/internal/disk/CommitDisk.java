package io.snbkit.embedded.internal.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;

/**
 * The database of commits, with a file beside it that counts its completed writes. RocksDB takes
 * any log that ends early for one that a crash has torn, and the count shows whether an
 * acknowledged write is gone. The count is written after each sync and is never synced itself, so
 * it can lag but never lead.
 */
final class CommitDisk implements GroupCommit.Disk {
  final RocksDatabase database;
  // This is no channel, because an interrupted thread would close a channel.
  private final RandomAccessFile writeCount;
  private final boolean sync;

  CommitDisk(StoreFolder folder, boolean sync) throws RocksDBException, IOException {
    this.sync = sync;
    database = open(folder);
    try {
      writeCount = new RandomAccessFile(folder.writeCount().toFile(), "rw");
    } catch (IOException e) {
      database.close();
      throw e;
    }
  }

  /**
   * A power failure may leave blocks of the last write blank, which RocksDB takes for damage. They
   * are dropped only once it is known that every acknowledged write comes before them.
   */
  private static RocksDatabase open(StoreFolder folder) throws RocksDBException, IOException {
    try {
      return new RocksDatabase(folder.commits(), RocksDatabase.Mode.WRITE);
    } catch (RocksDBException e) {
      if (e.getStatus() == null || e.getStatus().getCode() != Status.Code.Corruption) {
        throw e;
      }
      try (RocksDatabase sound =
          RocksDatabase.upToDamage(folder.commits(), RocksDatabase.Mode.READ)) {
        requireEveryWrite(folder, sound);
      }
      return RocksDatabase.upToDamage(folder.commits(), RocksDatabase.Mode.WRITE);
    }
  }

  /** Creates an empty database and returns it open, so that its lock keeps other processes out. */
  static RocksDatabase recreate(StoreFolder folder) throws RocksDBException, IOException {
    RocksDatabase.destroy(folder.commits());
    Files.write(folder.writeCount(), new byte[Long.BYTES], CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
    // RocksDB would create the folder too, but it syncs only the names inside the folder.
    Files.createDirectories(folder.commits());
    folder.syncNames();
    return new RocksDatabase(folder.commits(), RocksDatabase.Mode.CREATE);
  }

  static void requireEveryWrite(StoreFolder folder, RocksDatabase commits)
      throws RocksDBException, IOException {
    if (folder.writeCount().toFile().length() != Long.BYTES) {
      throw new IOException(
          "the file " + StoreFolder.WRITE_COUNT + " is missing or has the wrong size");
    }
    long completed = ByteBuffer.wrap(Files.readAllBytes(folder.writeCount())).getLong();
    long found = commits.storedCounts().writes();
    if (completed < 0 || found < completed) {
      throw new IOException(
          "%s writes were acknowledged, and only %s are left".formatted(completed, found));
    }
  }

  @Override
  public void write(Batch batch) throws IOException {
    try {
      database.write(batch, sync);
    } catch (RocksDBException e) {
      throw new IOException(e);
    }
    writeCount.seek(0);
    writeCount.write(ByteBuffer.allocate(Long.BYTES).putLong(database.counts().writes()).array());
  }

  @Override
  public void close() {
    database.close();
    try {
      writeCount.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
