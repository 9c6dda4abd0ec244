package io.snbkit.queries.internal.project;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphSampler;
import io.snbkit.dataset.identity.EarlierLoad;
import io.snbkit.dataset.identity.PersonSearch;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.Project;
import io.snbkit.queries.engine.StoredGraph;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs a project's {@code load} command, unless that would overwrite a graph unasked. */
final class CommandLoad {
  private static final int SAMPLED_PERSONS = 10;

  private final Project project;
  private final Supplier<Backend> open;
  private final boolean isServer;

  CommandLoad(Project project, Supplier<Backend> open, boolean isServer) {
    this.project = project;
    this.open = open;
    this.isServer = isServer;
  }

  /** Returns the ids of a few persons, by which the data set can be found in a database. */
  static List<Long> personsOf(Dataset dataset) {
    return new GraphSampler(dataset)
        .vertices(Vertex.Person.class, SAMPLED_PERSONS).stream().map(Vertex::id).toList();
  }

  List<BulkLoader.Step> run(
      ShellCommand command, Dataset dataset, Map<String, String> settings, Progress progress) {
    String place = project.folder().toString();
    if (!Boolean.parseBoolean(settings.get(BulkLoader.REPLACE)) && holdsAGraph(dataset)) {
      if (!Boolean.parseBoolean(settings.get(BulkLoader.IF_EMPTY))) {
        throw StoredGraph.loadedAlready(place);
      }
      try (Backend loaded = open.get()) {
        new EarlierLoad(place, dataset, progress).requireSameGraph(loaded);
      }
      return List.of();
    }
    long start = System.nanoTime();
    run(command, "the load command");
    return List.of(
        new BulkLoader.Step("load command", Duration.ofNanos(System.nanoTime() - start)));
  }

  /** The command's output goes to standard error, since standard output is for results. */
  static void run(ShellCommand command, String name) {
    try (ScratchFolder scratch = new ScratchFolder()) {
      command.run(name, scratch.path.resolve("output.log"), System.err::println);
    }
  }

  /**
   * A database that is not loaded may fail in any way. If it cannot be asked at all, the record of
   * an earlier load decides.
   */
  private boolean holdsAGraph(Dataset wanted) {
    Optional<LoadRecord> earlier = LoadRecord.in(project.folder());
    try (Backend backend = open.get()) {
      if (!backend.info().dataset().isEmpty()) {
        return true;
      }
      Stream<Long> known =
          Stream.concat(
              earlier.stream().flatMap(load -> load.persons().stream()),
              personsOf(wanted).stream());
      return PersonSearch.findsOne(backend, known);
    } catch (UnauthenticatedException e) {
      throw e;
    } catch (SnbException e) {
      Futures.requireNotInterrupted();
      return earlier.isPresent()
          && (e instanceof NotImplementedException || (isServer && Failures.isOutage(e)));
    }
  }
}
