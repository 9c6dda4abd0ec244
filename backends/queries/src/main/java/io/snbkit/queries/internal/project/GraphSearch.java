package io.snbkit.queries.internal.project;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphSampler;
import io.snbkit.dataset.identity.EarlierLoad;
import io.snbkit.dataset.identity.PersonSearch;
import io.snbkit.queries.Project;
import io.snbkit.queries.engine.StoredGraph;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Asks a project's own queries whether a graph is there, which a load must not overwrite unasked.
 */
final class GraphSearch {
  private static final int SAMPLED_PERSONS = 10;

  private enum Stage {
    OPENING,
    CONNECTING,
    SEARCHING
  }

  private final Project project;
  private final Supplier<Backend> open;
  private final boolean runsQueryFiles;

  GraphSearch(Project project, Supplier<Backend> open, boolean runsQueryFiles) {
    this.project = project;
    this.open = open;
    this.runsQueryFiles = runsQueryFiles;
  }

  /** Returns the ids of a few persons, by which the data set can be found in a database. */
  static List<Long> personsOf(Dataset dataset) {
    return new GraphSampler(dataset)
        .vertices(Vertex.Person.class, SAMPLED_PERSONS).stream().map(Vertex::id).toList();
  }

  /**
   * Tells whether the settings keep a graph that is there.
   *
   * @throws InvalidArgumentException if a graph is there, and may be neither kept nor replaced
   */
  boolean keepsEarlierLoad(Dataset dataset, Map<String, String> settings, Progress progress) {
    if (Boolean.parseBoolean(settings.get(BulkLoader.REPLACE)) || !holdsAGraph(dataset)) {
      return false;
    }
    String place = project.folder().toString();
    if (!Boolean.parseBoolean(settings.get(BulkLoader.IF_EMPTY))) {
      throw StoredGraph.loadedAlready(place);
    }
    try (Backend loaded = open.get()) {
      new EarlierLoad(place, dataset, progress).requireSameGraph(loaded);
    }
    return true;
  }

  /**
   * A database that is not loaded may fail in any way. If it cannot be asked at all, the record of
   * an earlier load decides.
   */
  private boolean holdsAGraph(Dataset wanted) {
    Optional<LoadRecord> earlier = LoadRecord.in(project.folder());
    Stage stage = Stage.OPENING;
    try (Backend backend = open.get()) {
      stage = Stage.CONNECTING;
      if (!backend.info().dataset().isEmpty()) {
        return true;
      }
      stage = Stage.SEARCHING;
      Stream<Long> known =
          Stream.concat(
              earlier.stream().flatMap(load -> load.persons().stream()),
              personsOf(wanted).stream());
      return PersonSearch.findsOne(backend, known);
    } catch (UnauthenticatedException e) {
      throw e;
    } catch (SnbException e) {
      Futures.requireNotInterrupted();
      if (runsQueryFiles && hidesTheGraph(e, stage)) {
        throw e;
      }
      // A loader of snbkit's own says more about a database that is down.
      boolean isDown = project.loadCommand().isPresent() && Failures.isOutage(e);
      return earlier.isPresent() && (e instanceof NotImplementedException || isDown);
    }
  }

  /** A mistake in a query file, and a database that another process holds, say nothing of it. */
  private static boolean hidesTheGraph(SnbException failure, Stage stage) {
    boolean refusesConnections =
        stage == Stage.CONNECTING
            && failure instanceof UnavailableException
            && !Failures.isOutage(failure);
    return stage == Stage.OPENING || refusesConnections || failure instanceof ConflictException;
  }
}
