package io.snbkit.embedded.internal.disk;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.GraphMemory;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.embedded.internal.write.CommitLog;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.rocksdb.RocksDBException;

/** Loads, opens and resets a store. The lock of the database of commits covers the whole store. */
public final class Store {
  private static final long LARGE_FILE_BYTES = 256 << 20;
  private static final Pattern SURROUNDINGS =
      Pattern.compile(
          "Permission denied|not permitted|Read-only file system|No space left|quota exceeded|File"
              + " too large|Too many open files");
  // The last alternative is RocksDB's message on Windows.
  private static final Pattern LOCKED =
      Pattern.compile("While lock file|lock hold by current process|Failed to create lock file");

  /**
   * The graph as the store has it, and the log that adds to the store.
   *
   * @param blocks how many blocks of updates the store has had since its load
   */
  public record Opened(Graph graph, CommitLog log, long blocks) {}

  private final StoreFolder folder;

  public Store(Path path) {
    // Java passes text to native code in an encoding that breaks these characters.
    if (path.toString().codePoints().anyMatch(Character::isSupplementaryCodePoint)) {
      throw new InvalidArgumentException(
          "RocksDB cannot open %s, whose path holds an emoji or another character beyond U+FFFF; name another folder"
              .formatted(path));
    }
    folder = new StoreFolder(path);
  }

  /** Checks the data set as the engine does, so that a store that has loaded also opens. */
  public List<BulkLoader.Step> load(Dataset dataset, boolean replace, Progress progress) {
    StoreFolder.State state = folder.state();
    if (state == StoreFolder.State.LOADED && !replace) {
      throw new InvalidArgumentException(
          "%s already holds a store; return it to its loaded state with 'snbkit reset', or overwrite it with --replace"
              .formatted(folder.path()));
    }
    GraphMemory memory = GraphMemory.of(dataset);
    memory.requireHeap();
    try {
      if (state == StoreFolder.State.NONE) {
        folder.requireEmpty();
        folder.markLoading();
      } else {
        requireUnused();
      }
      // An earlier store stays whole until the new graph has passed its checks.
      GraphCopy.Result copy = GraphCopy.run(dataset, folder.nextGraph(), progress);
      RocksDatabase.destroy(folder.commits());
      folder.markLoading();
      try (RocksDatabase unusedLock = CommitDisk.recreate(folder)) {
        ScratchFolder.delete(folder.graph());
        Files.move(folder.nextGraph(), folder.graph());
        folder.syncNames();
        folder.markLoaded(copy.fingerprint());
      }
      if (memory.fileBytes() > LARGE_FILE_BYTES) {
        // The graph is garbage now, and the next one would otherwise be built beside it.
        System.gc();
      }
      return copy.steps();
    } catch (RocksDBException | IOException e) {
      throw unusable(e);
    }
  }

  private void requireUnused() throws RocksDBException {
    try {
      new RocksDatabase(folder.commits(), RocksDatabase.Mode.WRITE).close();
    } catch (RocksDBException e) {
      if (isLocked(e)) {
        throw e;
      }
    }
  }

  public Opened open(boolean sync, Progress progress) {
    folder.requireLoaded();
    CommitDisk disk;
    try {
      disk = new CommitDisk(folder, sync);
    } catch (RocksDBException | IOException e) {
      throw isDamage(e) ? folder.damagedCommits(Failures.reason(e), e) : unusable(e);
    }
    try {
      return new Opened(
          read(disk, progress), new GroupCommit(disk), disk.database.counts().blocks());
    } catch (RuntimeException | Error e) {
      disk.close();
      throw e;
    }
  }

  private Graph read(CommitDisk disk, Progress progress) {
    BulkLoad load = new BulkLoad();
    try (RocksDatabase loaded = new RocksDatabase(folder.graph(), RocksDatabase.Mode.READ)) {
      new ImageTable(loaded).readInto(load, progress);
    } catch (RocksDBException | RuntimeException e) {
      Futures.requireNotInterrupted();
      throw isDamage(e) ? folder.damagedLoad(Failures.reason(e), e) : unusable(e);
    }
    try {
      disk.database.readBlocks(load, progress);
      CommitDisk.requireEveryWrite(folder, disk.database);
      Graph graph = load.finish(folder.path(), progress);
      disk.database.readItems((item, contents) -> graph.items.put(item, contents, Vertices.LOADED));
      return graph;
    } catch (RocksDBException | IOException | RuntimeException e) {
      Futures.requireNotInterrupted();
      throw isDamage(e) ? folder.damagedCommits(Failures.reason(e), e) : unusable(e);
    }
  }

  /** Removes the commits without reading them, so it is quick and works on damaged commits too. */
  public void reset() {
    folder.requireLoaded();
    try {
      CommitDisk.recreate(folder).close();
    } catch (RocksDBException | IOException e) {
      throw unusable(e);
    }
  }

  /**
   * Tells damage from a lock, a full disk or a lack of rights, which giving up data would not cure.
   * RocksDB reports some of those as corruption, so only its message tells them apart.
   */
  private static boolean isDamage(Exception failure) {
    return !isLocked(failure) && !SURROUNDINGS.matcher(Failures.reason(failure)).find();
  }

  private static boolean isLocked(Exception failure) {
    return LOCKED.matcher(Failures.reason(failure)).find();
  }

  private InvalidArgumentException unusable(Exception failure) {
    if (failure instanceof IOException plain) {
      return TextFiles.unwritable(folder.path(), plain);
    }
    return new InvalidArgumentException(
        isLocked(failure)
            ? "the store %s is in use by another process or backend; stop that first, or reach the store through its server"
                .formatted(folder.path())
            : "cannot use the store %s (%s); check the disk's free space and the folder's permissions"
                .formatted(folder.path(), Failures.reason(failure)),
        failure);
  }
}
