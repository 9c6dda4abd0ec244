package io.snbkit.embedded.internal;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.EarlierLoad;
import io.snbkit.dataset.verification.OpenGraphCounter;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.embedded.EmbeddedStore;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.embedded.internal.disk.StoreFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.providers.SyncSetting;
import io.snbkit.sdk.transaction.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Opens {@code embedded:DIR}, where {@code DIR} is a store or a data set. */
public final class EmbeddedProvider
    implements BackendProvider, BulkLoader, OpenGraphCounter, Resettable {
  private static final String SCHEME = "embedded";

  @Override
  public Set<String> schemes() {
    return Set.of(SCHEME);
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    return open(url, settings, Progress.NONE);
  }

  @Override
  public Backend open(String url, Map<String, String> settings, Progress progress) {
    Path folder = folder(url);
    Semantics semantics = Semantics.from(settings);
    if (location(url) == Location.MEMORY) {
      return EmbeddedBackend.load(Dataset.open(folder), semantics, progress);
    }
    return SyncSetting.of(settings) == SyncSetting.ON
        ? EmbeddedBackend.open(folder, semantics, progress)
        : EmbeddedBackend.openWithoutSync(folder, semantics, progress);
  }

  @Override
  public List<Step> load(
      String url, Map<String, String> settings, Dataset dataset, Progress progress) {
    if (Boolean.parseBoolean(settings.get(IF_EMPTY)) && new EmbeddedStore(folder(url)).isLoaded()) {
      requireSameGraph(folder(url), new EarlierLoad("the store " + folder(url), dataset, progress));
      return List.of();
    }
    return new Store(folder(url))
        .load(dataset, Boolean.parseBoolean(settings.get(REPLACE)), progress);
  }

  /** A store that a server has open cannot be opened, but its manifest can be read. */
  private static void requireSameGraph(Path store, EarlierLoad load) {
    new StoreFolder(store)
        .fingerprint()
        .ifPresentOrElse(
            load::requireSameGraph,
            () -> {
              try (Backend loaded = EmbeddedBackend.open(store, Semantics.AUDIT, load.progress())) {
                load.requireSameGraph(loaded);
              }
            });
  }

  @Override
  public Map<String, Long> count(String url, Map<String, String> settings) {
    try (Backend backend = open(url, settings)) {
      return count(backend);
    }
  }

  @Override
  public Map<String, Long> count(Backend opened) {
    return ((EmbeddedBackend) opened).sizesAtOpening();
  }

  @Override
  public Location location(String url) {
    return new StoreFolder(folder(url)).state() == StoreFolder.State.NONE
        ? Location.MEMORY
        : Location.LOCAL_FILES;
  }

  /** Opening a store would read its whole graph. */
  @Override
  public BackendInfo describe(String url, Map<String, String> settings) {
    return location(url) == Location.MEMORY
        ? BackendProvider.super.describe(url, settings)
        : EmbeddedBackend.describeStore(
            folder(url), SyncSetting.of(settings) == SyncSetting.ON, Semantics.from(settings));
  }

  @Override
  public void reset(String url, Map<String, String> settings) {
    new Store(folder(url)).reset();
  }

  private static Path folder(String url) {
    String folder = url.substring(SCHEME.length() + 1);
    if (folder.isBlank()) {
      throw new InvalidArgumentException(
          "'%s' names no folder; write it as embedded:DIR".formatted(url));
    }
    return Path.of(folder);
  }
}
