package io.snbkit.embedded.internal;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.check.EarlierLoad;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.embedded.internal.disk.StoreFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.internal.Providers;
import io.snbkit.sdk.transaction.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Opens {@code embedded:DIR}, where {@code DIR} is a store or a data set. */
public final class EmbeddedProvider implements BackendProvider, BulkLoader, Resettable {
  private static final String SCHEME = "embedded";

  @Override
  public Set<String> schemes() {
    return Set.of(SCHEME);
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    Path folder = folder(url);
    Semantics semantics = Semantics.from(settings);
    return new StoreFolder(folder).state() == StoreFolder.State.NONE
        ? EmbeddedBackend.load(Dataset.open(folder), semantics, Progress.NONE)
        : EmbeddedBackend.open(folder, semantics, Progress.NONE);
  }

  @Override
  public List<Step> load(
      String url, Map<String, String> settings, Dataset dataset, Progress progress) {
    if (Boolean.parseBoolean(settings.get(IF_EMPTY))
        && new StoreFolder(folder(url)).state() == StoreFolder.State.LOADED) {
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

  /** Describes the store of this URL as its backend would, without reading its graph. */
  public static BackendInfo describeStore(String url, Map<String, String> settings) {
    return EmbeddedBackend.describeStore(folder(url), true, Semantics.from(settings));
  }

  @Override
  public void reset(String url, Map<String, String> settings) {
    new Store(folder(url)).reset();
  }

  /** Whether the URL names a data set for this provider, as opposed to a store or anything else. */
  public static boolean isInMemory(String url) {
    return Providers.of(url) instanceof EmbeddedProvider
        && new StoreFolder(folder(url)).state() == StoreFolder.State.NONE;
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
