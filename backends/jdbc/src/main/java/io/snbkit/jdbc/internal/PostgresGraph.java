package io.snbkit.jdbc.internal;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.queries.engine.StoredGraph;
import io.snbkit.sdk.BackendInfo;
import java.util.List;

/**
 * The graph of the PostgreSQL pack. Its loader is Java, so that it can use COPY in one transaction.
 */
record PostgresGraph(Connections connections) implements StoredGraph {
  @Override
  public boolean exists() {
    return GraphSchema.exists(connections);
  }

  @Override
  public void require() {
    GraphSchema.require(connections);
  }

  /** The dialect has read it already, over a connection that does not wait for a busy pool. */
  @Override
  public String fingerprint(BackendInfo database) {
    return database.dataset();
  }

  @Override
  public List<BulkLoader.Step> load(Dataset dataset, boolean replace, Progress progress) {
    return PostgresLoader.load(connections, dataset, replace, progress);
  }

  @Override
  public void reset() {
    requireForReset();
    PostgresLoader.reset(connections);
  }
}
