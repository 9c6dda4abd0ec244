package io.snbkit.queries;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.EarlierLoad;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.queries.engine.StoredGraph;
import io.snbkit.queries.internal.graph.StatementGraph;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.Semantics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The provider of a kind of database that runs query files. It serves a bare URL from its pack, and
 * {@link #of} a project from that project's files.
 */
public abstract class QueryProvider
    implements BackendProvider, BulkLoader, Resettable, GraphCounter {
  /** Makes the database of a URL, without reaching it. */
  protected abstract Database connect(String url, SessionPlan plan);

  /**
   * Returns the pack's loader, if that is written in Java and not as the files in {@code graph/}.
   */
  protected Optional<StoredGraph> nativeLoader(Database database) {
    return Optional.empty();
  }

  QuerySource source(String url) {
    return QuerySource.of(url);
  }

  /** Returns this provider with a project's files in place of the pack's. */
  public final QueryProvider of(Project project) {
    QueryProvider engine = this;
    return new QueryProvider() {
      @Override
      public Set<String> schemes() {
        return engine.schemes();
      }

      @Override
      public Location location(String url) {
        return engine.location(url);
      }

      @Override
      protected Database connect(String url, SessionPlan plan) {
        return engine.connect(url, plan);
      }

      @Override
      protected Optional<StoredGraph> nativeLoader(Database database) {
        return engine.nativeLoader(database);
      }

      @Override
      QuerySource source(String url) {
        return QuerySource.of(project);
      }
    };
  }

  /** Returns the database itself, for a workload that brings its own statements. */
  public final Database databaseAt(String url, SessionPlan plan) {
    return connect(url, plan);
  }

  private Database connect(String url, Map<String, String> settings, QuerySource source) {
    return connect(url, source.sessionPlan(settings));
  }

  private StoredGraph graph(Database database, QuerySource source) {
    return nativeLoader(database)
        .filter(unused -> source.loadsAsPack())
        .orElseGet(() -> new StatementGraph(database, source.graph(), source.graphStyle()));
  }

  @Override
  public final Backend open(String url, Map<String, String> settings) {
    QuerySource source = source(url);
    Database database = connect(url, settings, source);
    try {
      return backend(database, source, settings);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  private Backend backend(Database database, QuerySource source, Map<String, String> settings) {
    return new QueryBackend(database, source, graph(database, source), Semantics.from(settings));
  }

  @Override
  public final boolean canLoad(String url, Map<String, String> settings) {
    QuerySource source = source(url);
    return source.loadsAsPack() || source.graph().has(StatementGraph.LOAD);
  }

  @Override
  public final List<Step> load(
      String url, Map<String, String> settings, Dataset dataset, Progress progress) {
    QuerySource source = source(url);
    try (Database database = connect(url, settings, source)) {
      StoredGraph graph = graph(database, source);
      if (Boolean.parseBoolean(settings.get(IF_EMPTY)) && graph.exists()) {
        new EarlierLoad(database.address(), dataset, progress)
            .requireSameGraph(backend(database, source, settings));
        return List.of();
      }
      return graph.load(dataset, Boolean.parseBoolean(settings.get(REPLACE)), progress);
    }
  }

  @Override
  public final boolean canReset(String url, Map<String, String> settings) {
    QuerySource source = source(url);
    return source.loadsAsPack() || source.graph().has(StatementGraph.RESET);
  }

  @Override
  public final void reset(String url, Map<String, String> settings) {
    QuerySource source = source(url);
    try (Database database = connect(url, settings, source)) {
      graph(database, source).reset();
    }
  }

  @Override
  public final Map<String, Long> count(String url, Map<String, String> settings) {
    QuerySource source = source(url);
    // A project may count its own schema, although it has left the load to another tool.
    QueryFolder files =
        source.operations().has(StatementGraph.COUNT) ? source.operations() : source.graph();
    try (Database database = connect(url, settings, source)) {
      // The pack's counts say nothing of a schema that the pack did not load.
      if (!files.equals(source.operations()) && !graph(database, source).exists()) {
        return Map.of();
      }
      return new StatementGraph(database, files, source.graphStyle()).count();
    }
  }
}
