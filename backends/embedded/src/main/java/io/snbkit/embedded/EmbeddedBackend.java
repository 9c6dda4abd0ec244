package io.snbkit.embedded;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.embedded.internal.disk.StoreFolder;
import io.snbkit.embedded.internal.query.ProbeQuery;
import io.snbkit.embedded.internal.query.Reads;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.TableSizes;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.embedded.internal.write.CommitLog;
import io.snbkit.embedded.internal.write.Committer;
import io.snbkit.embedded.internal.write.EngineTransactions;
import io.snbkit.embedded.internal.write.HeapWatch;
import io.snbkit.embedded.internal.write.Insert;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.UpdateStaging;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Transactions;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * The reference engine. Each read sees one snapshot and takes no lock. Each update is atomic, and
 * visible when it returns. It runs on a data set, whose files it never changes, or on a durable
 * store.
 */
public final class EmbeddedBackend implements Backend, UpdateProbe {
  private final Committer committer;
  private final Store.Opened opened;
  private final Semantics semantics;
  private final BackendInfo info;

  private EmbeddedBackend(Store.Opened opened, Semantics semantics, BackendInfo info) {
    this.committer = new Committer(opened.graph(), opened.log());
    this.opened = opened;
    this.semantics = semantics;
    this.info = info;
  }

  private static BackendInfo describe(
      Semantics semantics, String storage, Path folder, String dataset, boolean synced) {
    String name =
        "%s, %s semantics%s"
            .formatted(InstanceIds.REFERENCE_ENGINE, EnumNames.id(semantics), storage);
    String instance = InstanceIds.inFolder(name, folder);
    String incarnation = UUID.randomUUID().toString();
    return new BackendInfo(
        name, EnumSet.allOf(OperationType.class), instance, dataset, !synced, incarnation);
  }

  /**
   * Loads a data set, without its update streams. Updates then live in memory only.
   *
   * @throws InvalidArgumentException if a file is wrong or the graph is incomplete
   */
  public static EmbeddedBackend load(Dataset dataset, Semantics semantics, Progress progress) {
    GraphMemory.of(dataset).requireHeap();
    Progress watched = new HeapWatch(progress);
    BulkLoad load = new BulkLoad();
    GraphFingerprint fingerprint = GraphFingerprint.whileReading(dataset, load, watched);
    Graph graph = load.finish(dataset, watched);
    BackendInfo info = describe(semantics, "", dataset.folder(), fingerprint.toString(), false);
    return new EmbeddedBackend(new Store.Opened(graph, CommitLog.NONE, 0), semantics, info);
  }

  /**
   * Opens a store that a {@link BulkLoader} has filled. An update returns once it is synced.
   *
   * @throws InvalidArgumentException if the store is in use, half loaded, damaged or too new
   */
  public static EmbeddedBackend open(Path store, Semantics semantics, Progress progress) {
    return onStore(store, true, semantics, progress);
  }

  /** Opens a store without syncing, to measure what that costs. A power failure loses updates. */
  public static EmbeddedBackend openWithoutSync(
      Path store, Semantics semantics, Progress progress) {
    return onStore(store, false, semantics, progress);
  }

  private static EmbeddedBackend onStore(
      Path store, boolean sync, Semantics semantics, Progress progress) {
    Store.Opened opened = new Store(store).open(sync, progress);
    return new EmbeddedBackend(opened, semantics, describeStore(store, sync, semantics));
  }

  /** Describes a store as its backend would, without reading the graph. */
  public static BackendInfo describeStore(Path store, boolean sync, Semantics semantics) {
    String dataset = new StoreFolder(store).fingerprint().map(Object::toString).orElse("");
    return describe(semantics, sync ? ", durable" : ", SYNC IS OFF", store, dataset, sync);
  }

  /**
   * Counts the tables as a {@link GraphCounter} does. No update may have come since the opening.
   */
  public Map<String, Long> sizesAtOpening() {
    Map<String, Long> sizes = TableSizes.of(opened.graph());
    sizes.put(GraphCounter.UPDATES, opened.blocks());
    return sizes;
  }

  @Override
  public Presence probe(Update update) {
    return ProbeQuery.run(committer.snapshot(), update);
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
  public Optional<UpdateStaging> updateStaging() {
    return Optional.of(update -> committer.stage(new Insert(update)));
  }

  @Override
  public BackendInfo info() {
    return info;
  }

  @Override
  public Optional<Transactions> transactions() {
    return Optional.of(new EngineTransactions(committer));
  }

  @Override
  public boolean readsWithoutBlocking() {
    return true;
  }

  @Override
  public void close() {
    opened.log().close();
  }
}
