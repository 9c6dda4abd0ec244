package io.snbkit.embedded.history;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.embedded.internal.query.Reads;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.embedded.internal.write.CommitLog;
import io.snbkit.embedded.internal.write.Committer;
import io.snbkit.embedded.internal.write.HeapWatch;
import io.snbkit.embedded.internal.write.Insert;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import java.util.List;

/**
 * The reference engine with all its earlier states. State 0 is the loaded graph, and each update
 * makes the next. One thread applies the updates, and afterwards any number may read.
 */
public final class GraphHistory {
  private final Graph graph;
  private final GraphFingerprint fingerprint;
  private final Committer committer;

  /** Loads a data set, without its update streams. */
  public GraphHistory(Dataset dataset, Progress progress) {
    Progress watched = new HeapWatch(progress);
    BulkLoad load = new BulkLoad();
    fingerprint = GraphFingerprint.whileReading(dataset, load, watched);
    graph = load.finish(dataset, watched);
    committer = new Committer(graph, CommitLog.NONE);
  }

  public GraphFingerprint fingerprint() {
    return fingerprint;
  }

  /** Makes the next state, unless the engine refuses the update as any backend would. */
  public void apply(Update update) {
    committer.commit(new Insert(update));
  }

  /** Answers a read on the graph as it was loaded. */
  @SuppressWarnings("unchecked") // Each read returns its own type of result.
  public <R> R loaded(Operation<R> read) {
    return (R)
        Reads.run(
            new Snapshot(graph, Vertices.LOADED, Cancellation.current()), read, Semantics.AUDIT);
  }

  /** Returns the rows of a read's answer in this state. An unknown id gives none. */
  public List<?> rows(Operation<?> read, int state, Semantics semantics) {
    Snapshot snapshot = new Snapshot(graph, Vertices.LOADED + state, Cancellation.current());
    try {
      return OperationSchema.rows(Reads.run(snapshot, read, semantics));
    } catch (NotFoundException e) {
      return List.of();
    }
  }
}
