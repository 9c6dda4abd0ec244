package io.snbkit.embedded.internal.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.rocksdb.CompressionType;
import org.rocksdb.FlushOptions;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.WALRecoveryMode;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/**
 * One RocksDB database of a store. The database of commits holds the numbered {@link Block}s, their
 * count and the ACID suite's items. The graph's database holds an {@link ImageTable}.
 */
final class RocksDatabase implements AutoCloseable {
  private static final byte BLOCK = 'b';
  private static final byte ITEM = 'i';
  private static final byte[] COUNTS = {'n'};
  // This size also bounds the write-ahead log that a restart has to replay.
  private static final long MEMORY_TABLE_BYTES = 16 << 20;

  /** How many blocks there are, and how many writes have made them and the items. */
  record Counts(long blocks, long writes) {}

  private final Options options;
  private final RocksDB db;
  private final WriteOptions writeOptions;
  private final LogReserve reserve;
  private Counts counts = new Counts(0, 0);

  /** What a database is opened for. */
  enum Mode {
    CREATE,
    READ,
    WRITE
  }

  /** Refuses a log with a damaged record, where RocksDB's default silently drops the rest. */
  RocksDatabase(Path folder, Mode mode) throws RocksDBException {
    this(folder, mode, WALRecoveryMode.TolerateCorruptedTailRecords);
  }

  /** Reads the log up to its first damaged record. Opening it for writing discards the rest. */
  static RocksDatabase upToDamage(Path folder, Mode mode) throws RocksDBException {
    return new RocksDatabase(folder, mode, WALRecoveryMode.PointInTimeRecovery);
  }

  private RocksDatabase(Path folder, Mode mode, WALRecoveryMode recovery) throws RocksDBException {
    options =
        options()
            .setCreateIfMissing(mode == Mode.CREATE)
            .setCompressionType(CompressionType.LZ4_COMPRESSION)
            .setWriteBufferSize(MEMORY_TABLE_BYTES)
            // A load fills the write buffers faster than one thread compresses them.
            .setMaxWriteBufferNumber(4)
            .setMaxBackgroundJobs(8)
            .setKeepLogFileNum(2)
            .setWalRecoveryMode(recovery);
    try {
      db =
          mode == Mode.READ
              ? RocksDB.openReadOnly(options, folder.toString())
              : RocksDB.open(options, folder.toString());
    } catch (RocksDBException e) {
      options.close();
      throw e;
    }
    writeOptions = new WriteOptions();
    reserve = new LogReserve(folder);
  }

  private static Options options() {
    NativeLibrary.load();
    return new Options();
  }

  /** Fails if any process has the database open for writing. */
  static void destroy(Path folder) throws RocksDBException {
    try (Options plain = options()) {
      RocksDB.destroyDB(folder.toString(), plain);
    }
  }

  Counts counts() {
    return counts;
  }

  Counts storedCounts() throws RocksDBException {
    byte[] stored = db.get(COUNTS);
    if (stored == null) {
      return new Counts(0, 0);
    }
    LongBuffer numbers = ByteBuffer.wrap(stored).asLongBuffer();
    return new Counts(numbers.get(), numbers.get());
  }

  /** Passes on every block in order, and learns where writing goes on. */
  void readBlocks(GraphSink sink, Progress progress) throws RocksDBException {
    counts = storedCounts();
    AtomicLong read = new AtomicLong();
    scan(
        BLOCK,
        (key, block) -> {
          if (key.getLong() != read.get()) {
            throw new IllegalStateException("block %s is missing".formatted(read));
          }
          Block.read(block, sink);
          progress.update("Reading the commits", read.incrementAndGet(), counts.blocks());
        });
    if (read.get() != counts.blocks()) {
      throw new IllegalStateException("it has %s of %s blocks".formatted(read, counts.blocks()));
    }
  }

  void readItems(BiConsumer<Item, Observation> sink) throws RocksDBException {
    scan(
        ITEM,
        (key, value) -> {
          long id = key.getLong();
          long target = key.getLong();
          Item item = new Item(Item.Kind.valueOf(UTF_8.decode(key).toString()), id, target);
          long number = value.getLong();
          LongStream list =
              LongStream.generate(value::getLong).limit(value.remaining() / Long.BYTES);
          sink.accept(item, Observation.of(number, list.boxed().toList()));
        });
  }

  private void scan(byte prefix, BiConsumer<ByteBuffer, ByteBuffer> entry) throws RocksDBException {
    try (ReadOptions once = new ReadOptions().setFillCache(false);
        RocksIterator entries = db.newIterator(once)) {
      for (entries.seek(new byte[] {prefix}); entries.isValid(); entries.next()) {
        ByteBuffer key = ByteBuffer.wrap(entries.key());
        if (key.get() != prefix) {
          break;
        }
        entry.accept(key, ByteBuffer.wrap(entries.value()));
      }
      // An iterator that meets a bad checksum just ends.
      entries.status();
    }
  }

  /** Writes all of a batch or none of it. Only one thread may write at a time. */
  void write(Batch batch, boolean sync) throws RocksDBException {
    try (WriteBatch writes = new WriteBatch()) {
      if (batch.clearsItems) {
        writes.deleteRange(new byte[] {ITEM}, new byte[] {ITEM + 1});
      }
      for (Map.Entry<Item, Observation> item : batch.items.entrySet()) {
        writes.put(itemKey(item.getKey()), itemValue(item.getValue()));
      }
      long blocks = counts.blocks();
      if (batch.rows.size() > 0) {
        writes.put(
            ByteBuffer.allocate(1 + Long.BYTES).put(BLOCK).putLong(blocks++).array(),
            batch.rows.take());
      }
      Counts after = new Counts(blocks, counts.writes() + 1);
      writes.put(
          COUNTS,
          ByteBuffer.allocate(2 * Long.BYTES).putLong(blocks).putLong(after.writes()).array());
      if (sync) {
        reserve.take(writes.getDataSize());
      }
      db.write(writeOptions.setSync(sync), writes);
      counts = after;
    }
  }

  private static byte[] itemKey(Item item) {
    byte[] kind = item.kind().name().getBytes(UTF_8);
    return ByteBuffer.allocate(1 + 2 * Long.BYTES + kind.length)
        .put(ITEM)
        .putLong(item.id())
        .putLong(item.targetId())
        .put(kind)
        .array();
  }

  private static byte[] itemValue(Observation contents) {
    ByteBuffer value =
        ByteBuffer.allocate((1 + contents.list().size()) * Long.BYTES).putLong(contents.value());
    contents.list().forEach(value::putLong);
    return value.array();
  }

  /** Writes without a log, for a bulk load, which is worthless until {@link #flush} ends it. */
  void putUnlogged(byte[] key, byte[] value) throws RocksDBException {
    db.put(writeOptions.setDisableWAL(true), key, value);
  }

  /** Returns a key's value. Any thread may call this method. */
  byte @Nullable [] get(byte[] key) throws RocksDBException {
    try (ReadOptions once = new ReadOptions().setFillCache(false)) {
      return db.get(once, key);
    }
  }

  void flush() throws RocksDBException {
    try (FlushOptions wait = new FlushOptions().setWaitForFlush(true)) {
      db.flush(wait);
    }
  }

  /** Returns how often RocksDB has synced its write-ahead log since it was opened. */
  long syncs() throws RocksDBException {
    return Long.parseLong(db.getMapProperty("rocksdb.dbstats").get("db.wal_syncs"));
  }

  @Override
  public void close() {
    db.close();
    writeOptions.close();
    options.close();
  }
}
