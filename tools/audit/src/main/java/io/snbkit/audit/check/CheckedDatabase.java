package io.snbkit.audit.check;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.EarlierLoad;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.dataset.identity.PersonSearch;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.providers.Providers;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings the target into the state that a step needs, and never touches a user's own graph. */
final class CheckedDatabase {
  /** A reload or a verification may take this many times as long as a load. */
  private static final int SLOWER_THAN_A_LOAD = 10;

  /** Nothing tells how long the first load of a large data set may take. */
  private static final Duration UNLIMITED = Duration.ofDays(365);

  private final CheckTarget target;
  private final CheckSettings settings;
  private final Watchdog watchdog;
  private final TargetServer server;
  private final Consumer<String> narration;
  private final Progress progress;
  private final Map<Dataset, List<BulkLoader.Step>> firstLoads = new HashMap<>();
  private final Map<Dataset, RuntimeException> failedLoads = new HashMap<>();
  private Optional<BulkLoader> loader;
  private boolean canReset = true;
  private boolean mayReplace;
  private boolean holdsUsersGraph;
  private boolean remembers = true;
  private boolean updated;
  private volatile @Nullable Dataset held;
  private volatile boolean fresh;

  CheckedDatabase(
      CheckTarget target,
      CheckSettings settings,
      Watchdog watchdog,
      TargetServer server,
      Consumer<String> narration,
      Progress progress) {
    this.target = target;
    this.settings = settings;
    this.watchdog = watchdog;
    this.server = server;
    this.narration = narration;
    this.progress =
        (step, done, total) -> {
          Futures.requireNotInterrupted();
          progress.update(step, done, total);
        };
    loader = target.loader();
  }

  /**
   * Looks at what the database holds, and changes nothing.
   *
   * @throws InvalidArgumentException if that is a user's graph, which may not be replaced
   */
  void claim(Dataset dataset) {
    mayReplace = settings.replace;
    server.find();
    if (server.isOutOfReach() && target.hasLoadCommand()) {
      if (!mayReplace && server.refusesConnections()) {
        throw new UnavailableException(
            "%s. So snbkit cannot see whether the load command would replace a graph. Start the server, add start=COMMAND, or give --replace"
                .formatted(server.lastRefusal()));
      }
      return;
    }
    try {
      server.ensureRunning(false);
    } catch (TargetServer.StartFailure e) {
      if (!target.hasLoadCommand()) {
        throw e;
      }
      narration.accept("Taking the database as empty, since " + e.getMessage());
      return;
    }
    Backend backend;
    try {
      backend = open(target);
    } catch (InvalidArgumentException | UnavailableException | InternalException e) {
      if (loader.isEmpty() || (e instanceof InvalidArgumentException && !mayBeUnmade())) {
        throw e;
      }
      return;
    }
    try (backend) {
      inspect(backend, dataset);
    } catch (UnavailableException | InternalException e) {
      // An empty database may fail in any way, and its loader has a guard of its own.
      if (loader.isEmpty()) {
        throw e;
      }
    }
  }

  /**
   * Tells whether a refusal to open may only mean that the store is yet to be made. Query files are
   * refused for their mistakes, and a command would not notice that a store is in use.
   */
  private boolean mayBeUnmade() {
    return !target.runsQueryFiles()
        && (mayReplace
            || !target.hasLoadCommand()
            || target.location() != BackendProvider.Location.LOCAL_FILES);
  }

  private void inspect(Backend backend, Dataset dataset) {
    boolean inMemory = target.location() == BackendProvider.Location.MEMORY;
    if (inMemory && !target.hasLoadCommand()) {
      loader = Optional.empty();
    }
    if (settings.ownLoads.includes(target, backend)) {
      mayReplace = true;
    } else if (holdsAGraph(backend, dataset)) {
      holdsUsersGraph = true;
      if (!mayReplace && !(inMemory && loader.isEmpty())) {
        throw new InvalidArgumentException(
            "%s holds a graph that 'snbkit check' did not load, and the checks would %s it; give --replace to allow that, or name an empty database"
                .formatted(target, loader.isPresent() ? "replace" : "update and reset"));
      }
    } else {
      return;
    }
    if (loader.isEmpty()) {
      GraphFingerprint.parse(backend.info().dataset())
          .ifPresent(new EarlierLoad(target.toString(), dataset, progress)::requireSameGraph);
      held = dataset;
    }
  }

  static boolean holdsAGraph(Backend backend, Dataset dataset) {
    return !backend.info().dataset().isEmpty()
        || GraphMark.sightings(GraphMark.of(dataset), backend).contains(GraphMark.Sighting.PRESENT)
        || findsAPerson(backend);
  }

  /** A database that is not loaded may fail in any way. */
  private static boolean findsAPerson(Backend backend) {
    try {
      return PersonSearch.findsOne(backend, Stream.of());
    } catch (SnbException e) {
      Futures.requireNotInterrupted();
      return false;
    }
  }

  boolean canLoad() {
    return loader.isPresent();
  }

  /** Tells whether a load may replace what is there, and so can no longer be refused for that. */
  boolean isClaimed() {
    return mayReplace;
  }

  /** Tells whether there is any way to the data set. */
  boolean canHold(Dataset dataset) {
    return canLoad() ? !failedLoads.containsKey(dataset) : dataset.equals(held);
  }

  /** Opens the backend, which must be closed before the next load or reset. */
  Backend open(CheckTarget how) {
    return open(how::open);
  }

  Backend open(Supplier<Backend> connect) {
    return watchdog.watch(watchdog.call(() -> "opening the backend", patience(), connect));
  }

  /** Returns the steps of the data set's first load, or none if someone else has loaded it. */
  List<BulkLoader.Step> stepsOfTheLoad(Dataset dataset) {
    return firstLoads.getOrDefault(dataset, List.of());
  }

  /** Limits work whose length depends on the size of the data. */
  Duration patience() {
    Duration loads =
        firstLoads.values().stream()
            .flatMap(List::stream)
            .map(BulkLoader.Step::duration)
            .reduce(Duration.ZERO, Duration::plus);
    return settings.timeout.multipliedBy(2).plus(loads.multipliedBy(SLOWER_THAN_A_LOAD));
  }

  /**
   * Makes the database hold the data set, with or without updates, and lets the caller add some.
   */
  void useLoaded(Dataset dataset) {
    if (dataset.equals(held)) {
      server.ensureRunning(true);
    } else {
      load(dataset);
    }
    fresh = false;
    updated = true;
  }

  /** Makes the database hold the data set as it was loaded, and lets the caller update it. */
  void useFresh(Dataset dataset) {
    restore(dataset);
    fresh = false;
    updated = true;
  }

  /** Makes the database hold the data set as it was loaded. */
  void restore(Dataset dataset) {
    if (!dataset.equals(held)) {
      load(dataset);
    } else if (fresh) {
      server.ensureRunning(true);
    } else if (!reset(dataset)) {
      if (canLoad()) {
        load(dataset);
      } else if (updated) {
        throw new CannotRun(
            "an earlier step has updated the database, and nothing can undo that; "
                + target.addKeys("reset=COMMAND or load=COMMAND"));
      }
    }
    fresh = true;
  }

  private boolean reset(Dataset dataset) {
    Optional<Runnable> action = Providers.resetAction(target.url(), target.settings());
    if (!canReset || action.isEmpty()) {
      return false;
    }
    Supplier<Boolean> reset =
        () ->
            watchdog.call(
                () -> "the reset",
                canLoad() ? patience() : UNLIMITED,
                () -> {
                  action.get().run();
                  return true;
                });
    try {
      change("reset", target.hasResetCommand(), reset);
    } catch (NotImplementedException e) {
      // Only the attempt shows whether a server allows a reset.
      canReset = false;
      return false;
    } catch (RuntimeException e) {
      // This step reports the failure, and the later ones load again instead.
      canReset = false;
      throw e;
    }
    if (canLoad()) {
      remember(dataset);
    }
    return true;
  }

  CannotRun cannotLoad() {
    return new CannotRun(
        (held == null ? "no graph is loaded, and " : "")
            + "snbkit cannot load this database; "
            + target.addKeys("load=COMMAND"));
  }

  /** Loads the data set, whatever the database holds. */
  void load(Dataset dataset) {
    BulkLoader own = loader.orElseThrow(this::cannotLoad);
    RuntimeException earlier = failedLoads.get(dataset);
    if (earlier != null) {
      throw earlier;
    }
    Map<String, String> how =
        target.with(BulkLoader.REPLACE, Boolean.toString(mayReplace)).settings();
    Duration limit = firstLoads.containsKey(dataset) ? patience() : UNLIMITED;
    held = null;
    try {
      List<BulkLoader.Step> steps =
          change(
              "load",
              target.hasLoadCommand(),
              () ->
                  watchdog.call(
                      () -> "the load",
                      limit,
                      () -> own.load(target.url(), how, dataset, progress)));
      firstLoads.putIfAbsent(dataset, steps);
      requireLoaded(dataset);
    } catch (RuntimeException e) {
      failedLoads.put(dataset, e);
      if (mayReplace || !(e instanceof InvalidArgumentException)) {
        rememberRemains(dataset);
      }
      throw e;
    }
    mayReplace = true;
    holdsUsersGraph = false;
    remember(dataset);
    held = dataset;
    fresh = true;
  }

  private <T> T change(String name, boolean byCommand, Supplier<T> work) {
    if (byCommand) {
      return server.runCommand(name, work);
    }
    server.ensureRunning(false);
    return work.get();
  }

  /** A command that ignores its variable would get every answer blamed on the queries. */
  private void requireLoaded(Dataset dataset) {
    if (!target.hasLoadCommand()) {
      return;
    }
    try (Backend backend = open(target)) {
      Set<GraphMark.Sighting> seen = GraphMark.sightings(GraphMark.of(dataset), backend);
      if (seen.equals(Set.of(GraphMark.Sighting.ABSENT))) {
        throw new UnavailableException(
            "after the load command, IS1 and IS4 find nothing of %s; make the command load the data set in $SNBKIT_DATA"
                .formatted(dataset.folder()));
      }
    }
  }

  /**
   * What a failed or interrupted load leaves is the check's own, unless it is the earlier graph.
   */
  private void rememberRemains(Dataset dataset) {
    boolean interrupted = Thread.interrupted();
    try (Backend backend = open(target)) {
      if (!holdsUsersGraph
          && !settings.ownLoads.includes(target, backend)
          && holdsAGraph(backend, dataset)) {
        mayReplace = true;
        settings.ownLoads.remember(target, backend, GraphMark.of(dataset));
      }
    } catch (SnbException e) {
      // Nothing can be read, so the next check has nothing to protect either.
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void remember(Dataset dataset) {
    if (!remembers) {
      return;
    }
    try (Backend backend = open(target)) {
      try {
        settings.ownLoads.remember(target, backend, GraphMark.of(dataset));
      } catch (InvalidArgumentException e) {
        remembers = false;
        narration.accept("The next check will need --replace: " + e.getMessage());
      }
    }
  }
}
