package io.snbkit.embedded;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.query.Reads;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.embedded.internal.write.CommitLog;
import io.snbkit.embedded.internal.write.Committer;
import io.snbkit.embedded.internal.write.EngineTransactions;
import io.snbkit.embedded.internal.write.Insert;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Transactions;
import java.util.Locale;
import java.util.Optional;

/**
 * The reference engine. Each read sees one snapshot and takes no lock. Each update is atomic, and
 * visible when it returns. Updates live in memory only: the data set's files are never changed.
 */
public final class EmbeddedBackend implements Backend {
  private final Committer committer;
  private final Semantics semantics;

  private EmbeddedBackend(Graph graph, Semantics semantics) {
    this.committer = new Committer(graph, CommitLog.NONE);
    this.semantics = semantics;
  }

  /**
   * Loads a data set, without its update streams.
   *
   * @throws InvalidArgumentException if a file is wrong or the graph is incomplete
   */
  public static EmbeddedBackend load(Dataset dataset, Semantics semantics, Progress progress) {
    return new EmbeddedBackend(BulkLoad.run(dataset, progress), semantics);
  }

  @Override
  @SuppressWarnings("unchecked") // The contract suite checks each operation's result type.
  public <R> R execute(Operation<R> operation) {
    if (operation instanceof Update update) {
      committer.commit(new Insert(update));
      return (R) Done.INSTANCE;
    }
    return (R) Reads.run(committer.snapshot(), operation, semantics);
  }

  @Override
  public BackendInfo info() {
    return BackendInfo.complete(
        "snbkit reference engine, %s semantics"
            .formatted(semantics.name().toLowerCase(Locale.ROOT)));
  }

  @Override
  public Optional<Transactions> transactions() {
    return Optional.of(new EngineTransactions(committer));
  }

  @Override
  public boolean readsWithoutBlocking() {
    return true;
  }
}
