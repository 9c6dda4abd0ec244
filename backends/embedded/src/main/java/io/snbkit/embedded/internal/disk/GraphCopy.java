package io.snbkit.embedded.internal.disk;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.write.BulkLoad;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.rocksdb.RocksDBException;

/** Loads a data set as the engine does, with all its checks, and writes it to a new database. */
final class GraphCopy {
  private GraphCopy() {}

  static List<BulkLoader.Step> run(Dataset dataset, Path folder, Progress progress)
      throws RocksDBException {
    Database.destroy(folder);
    try {
      return write(dataset, folder, progress);
    } catch (RocksDBException | RuntimeException e) {
      Database.destroy(folder);
      throw e;
    }
  }

  private static List<BulkLoader.Step> write(Dataset dataset, Path folder, Progress progress)
      throws RocksDBException {
    try (Database database = new Database(folder, Database.Mode.CREATE)) {
      BulkLoad load = new BulkLoad();
      long start = System.nanoTime();
      dataset.read(load, progress);
      long read = System.nanoTime();
      Graph graph = load.finish(dataset.folder());
      long checked = System.nanoTime();
      new ImageTable(database).write(graph);
      return List.of(
          new BulkLoader.Step("read the files", Duration.ofNanos(read - start)),
          new BulkLoader.Step("index and check the graph", Duration.ofNanos(checked - read)),
          new BulkLoader.Step("write and sync", Duration.ofNanos(System.nanoTime() - checked)));
    }
  }
}
