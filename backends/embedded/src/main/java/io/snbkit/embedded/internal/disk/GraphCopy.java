package io.snbkit.embedded.internal.disk;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.embedded.internal.write.BulkLoad;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.rocksdb.RocksDBException;

/** A bulk load that passes each element to the engine's checks, and then to a new database. */
final class GraphCopy implements GraphSink {
  private static final int BLOCK_BYTES = 256 << 10;

  private final BulkLoad checks = new BulkLoad();
  private final Batch batch = new Batch();
  private final Database database;

  private GraphCopy(Database database) {
    this.database = database;
  }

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
      database.skipWriteAheadLog();
      GraphCopy copy = new GraphCopy(database);
      long start = System.nanoTime();
      dataset.read(copy, progress);
      long read = System.nanoTime();
      copy.checks.finish(dataset.folder());
      long checked = System.nanoTime();
      database.write(copy.batch, false);
      database.flush();
      return List.of(
          new BulkLoader.Step("read the files, write the rows", Duration.ofNanos(read - start)),
          new BulkLoader.Step("index and check the graph", Duration.ofNanos(checked - read)),
          new BulkLoader.Step("sync", Duration.ofNanos(System.nanoTime() - checked)));
    } catch (WriteFailure e) {
      throw e.reason;
    }
  }

  private void copy(Consumer<GraphSink> element) {
    element.accept(checks);
    element.accept(batch.rows);
    if (batch.rows.size() >= BLOCK_BYTES) {
      try {
        database.write(batch, false);
      } catch (RocksDBException e) {
        throw new WriteFailure(e);
      }
    }
  }

  @Override
  public void vertex(Vertex vertex) {
    copy(sink -> sink.vertex(vertex));
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    copy(sink -> sink.edge(relation, sourceId, targetId, value));
  }

  @Override
  public void email(long personId, String address) {
    copy(sink -> sink.email(personId, address));
  }

  @Override
  public void language(long personId, String language) {
    copy(sink -> sink.language(personId, language));
  }

  /** Not an {@code SnbException}, for which the reader would blame the row. */
  private static final class WriteFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final RocksDBException reason;

    WriteFailure(RocksDBException reason) {
      super(reason);
      this.reason = reason;
    }
  }
}
