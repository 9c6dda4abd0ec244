package io.snbkit.embedded.internal.disk;

import io.snbkit.dataset.BulkLoader.Step;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.embedded.internal.write.HeapWatch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.rocksdb.RocksDBException;

/** Loads a data set as the engine does, with all its checks, and writes it to a new database. */
final class GraphCopy {
  /** What was loaded, and how long each step took. */
  record Result(GraphFingerprint fingerprint, List<Step> steps) {}

  private GraphCopy() {}

  static Result run(Dataset dataset, Path folder, Progress progress) throws RocksDBException {
    RocksDatabase.destroy(folder);
    try (RocksDatabase database = new RocksDatabase(folder, RocksDatabase.Mode.CREATE)) {
      Progress watched = new HeapWatch(progress);
      BulkLoad load = new BulkLoad();
      long start = System.nanoTime();
      GraphFingerprint fingerprint = GraphFingerprint.whileReading(dataset, load, watched);
      long read = System.nanoTime();
      Graph graph = load.finishForImage(dataset, watched);
      long checked = System.nanoTime();
      new ImageTable(database).write(graph, progress);
      List<Step> steps =
          List.of(
              new Step("read the files", Duration.ofNanos(read - start)),
              new Step("index and check the graph", Duration.ofNanos(checked - read)),
              new Step("write and sync", Duration.ofNanos(System.nanoTime() - checked)));
      return new Result(fingerprint, steps);
    } catch (RocksDBException | RuntimeException e) {
      RocksDatabase.destroy(folder);
      throw e;
    }
  }
}
