package io.snbkit.audit.sweep;

import io.snbkit.audit.tuning.TrialDatabase;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.DatasetCheck;
import io.snbkit.dataset.identity.DatasetMatch;
import io.snbkit.dataset.updates.OpeningUpdates;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.queries.Project;
import io.snbkit.results.subject.DiskIds;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider.Location;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.providers.Providers;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The backend of a sweep, which every run must find with the same graph. */
public final class SweepTarget {
  private static final String STORE = "embedded:";

  final String url;
  final Dataset dataset;
  final boolean getsUpdates;
  private final Map<String, String> settings;
  private final Set<OperationType> types;
  private final Progress progress;
  private final TrialDatabase database;
  // Every mix sends these first, so they show whether a reset has worked.
  private final List<Update> witnesses;
  private final boolean hasCommand;
  private String restoredBy;

  /**
   * Names the backend, and does not reach it yet.
   *
   * @param resetCommand replaces the backend's own reset. It also runs where nothing has to be
   *     undone, since it may empty a cache or restart the database.
   */
  public SweepTarget(
      String url,
      Map<String, String> settings,
      Optional<String> resetCommand,
      Dataset dataset,
      boolean getsUpdates,
      Set<OperationType> leftOut,
      Progress progress) {
    this.url = url;
    this.settings = settings;
    this.dataset = dataset;
    this.getsUpdates = getsUpdates;
    types = EnumSet.allOf(OperationType.class);
    types.removeAll(leftOut);
    this.progress = progress;
    witnesses =
        getsUpdates
            ? OpeningUpdates.of(dataset).values().stream()
                .filter(one -> types.contains(one.type()))
                .toList()
            : List.of();
    hasCommand = resetCommand.isPresent();
    restoredBy = hasCommand ? "the --reset command" : "the backend's reset";
    Optional<Runnable> load =
        Project.at(url).flatMap(Project::loadCommand).map(any -> this::loadAgain);
    database = TrialDatabase.at(url, settings, resetCommand, load);
  }

  private void loadAgain() {
    restoredBy = "the project's load command";
    Map<String, String> replacing = new HashMap<>(settings);
    replacing.put(BulkLoader.REPLACE, "true");
    Providers.ability(url, settings, BulkLoader.class, "load")
        .load(url, replacing, dataset, progress);
  }

  private boolean isInMemory() {
    return Project.at(url).isEmpty() && location() == Location.MEMORY;
  }

  private Location location() {
    return Providers.of(url, settings).location(url);
  }

  /** Says how each run gets the same graph. */
  String restoreInWords() {
    if (!getsUpdates) {
      return hasCommand
          ? "No run sends an update, and the --reset command runs before each."
          : "No run sends an update, so nothing is reset.";
    }
    return isInMemory()
        ? "Each run loads the graph afresh."
        : "Each run starts from the loaded graph, after %s.".formatted(restoredBy);
  }

  /** Only a store that this process opens shows which disk it is on. */
  String disk() {
    return url.regionMatches(true, 0, STORE, 0, STORE.length()) && location() != Location.MEMORY
        ? DiskIds.of(Path.of(url.substring(STORE.length())))
        : "";
  }

  /**
   * Returns the backend to its loaded graph, sees that it is so, and opens it.
   *
   * @param folder gets the output of a reset command
   */
  Backend openRestored(SweepPoint point, Path folder) {
    boolean restores = hasCommand || (getsUpdates && !isInMemory());
    if (restores) {
      restore(folder);
    }
    Backend backend = Backends.open(url, point.applyTo(settings));
    try {
      if (restores) {
        TrialDatabase.requireUndone(backend, witnesses, UpdateAdvice.of(dataset).justLoaded(true));
      }
      return backend;
    } catch (RuntimeException e) {
      backend.close();
      throw e;
    }
  }

  private void restore(Path folder) {
    if (database.awaitsFirstReset()) {
      // A reset would throw away the commits of a database that was named by mistake.
      try (Backend backend = Backends.open(url, settings)) {
        DatasetMatch match = DatasetCheck.of(dataset).run(backend, types, progress);
        Optional<InvalidArgumentException> refusal = match.refusal();
        if (refusal.isPresent()) {
          throw refusal.get();
        }
        if (match.unanswered().isPresent()) {
          throw match.unanswered().get();
        }
      }
    }
    try {
      database.restore(folder, progress);
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    }
  }
}
