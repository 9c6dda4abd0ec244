package io.snbkit.mutants;

import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.query.Reads;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.embedded.internal.write.CommitLog;
import io.snbkit.embedded.internal.write.Committer;
import io.snbkit.embedded.internal.write.Insert;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;

/** The reference engine, loaded from memory, whose earlier states can still be read. */
final class VersionedEngine {
  private final Committer committer;

  VersionedEngine(GraphRows graph) {
    BulkLoad load = new BulkLoad();
    graph.writeTo(load);
    committer = new Committer(load.finish(Path.of("mutant"), Progress.NONE), CommitLog.NONE);
  }

  static Backend load(GraphRows graph) {
    return Mutant.backend(new VersionedEngine(graph)::execute);
  }

  Object execute(Operation<?> operation) {
    if (operation instanceof Update update) {
      committer.commit(new Insert(update));
      return Done.INSTANCE;
    }
    return read(state(), operation);
  }

  Snapshot state() {
    return committer.snapshot();
  }

  static Object read(Snapshot state, Operation<?> read) {
    return Reads.run(state, read, Semantics.AUDIT);
  }
}
