package io.snbkit.embedded.internal.disk;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.GraphFingerprint;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.write.BulkLoad;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.rocksdb.RocksDBException;

/** Loads a data set as the engine does, with all its checks, and writes it to a new database. */
final class GraphCopy {
  /** What was loaded, and how long each step took. */
  record Result(GraphFingerprint fingerprint, List<BulkLoader.Step> steps) {}

  private GraphCopy() {}

  static Result run(Dataset dataset, Path folder, Progress progress) throws RocksDBException {
    Database.destroy(folder);
    try {
      return write(dataset, folder, progress);
    } catch (RocksDBException | RuntimeException e) {
      Database.destroy(folder);
      throw e;
    }
  }

  private static Result write(Dataset dataset, Path folder, Progress progress)
      throws RocksDBException {
    try (Database database = new Database(folder, Database.Mode.CREATE)) {
      BulkLoad load = new BulkLoad();
      long start = System.nanoTime();
      GraphFingerprint fingerprint = GraphFingerprint.whileReading(dataset, load, progress);
      long read = System.nanoTime();
      Graph graph = load.finish(dataset.folder());
      long checked = System.nanoTime();
      new ImageTable(database).write(graph);
      return new Result(
          fingerprint,
          List.of(
              new BulkLoader.Step("read the files", Duration.ofNanos(read - start)),
              new BulkLoader.Step("index and check the graph", Duration.ofNanos(checked - read)),
              new BulkLoader.Step(
                  "write and sync", Duration.ofNanos(System.nanoTime() - checked))));
    }
  }
}
