package io.snbkit.jdbc.internal;

import static java.util.function.Predicate.not;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphFaults;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.queries.engine.StoredGraph;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.spi.Failures;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Fills the schema {@code snb} in one transaction, so a load that fails leaves what was there. */
final class PostgresLoader {
  private final Connections connections;
  private final Connection connection;
  private final Progress progress;
  private final List<BulkLoader.Step> steps = new ArrayList<>();
  private Reload reload = Reload.NONE;
  private long stepStart = System.nanoTime();

  private PostgresLoader(Connections connections, Connection connection, Progress progress) {
    this.connections = connections;
    this.connection = connection;
    this.progress = progress;
  }

  static List<BulkLoader.Step> load(
      Connections connections, Dataset dataset, boolean replace, Progress progress) {
    try (Connection connection = connections.open()) {
      return new PostgresLoader(connections, connection, progress).load(dataset, replace);
    } catch (SQLException e) {
      throw Postgres.refusal(e).isPresent() && !Postgres.isOutsideEncoding(e)
          ? badData(dataset, Postgres.reason(e), progress)
          : failure(connections, e);
    }
  }

  /** Removes what the updates wrote. */
  static void reset(Connections connections) {
    try (Connection connection = connections.open()) {
      connection.setAutoCommit(false);
      Sql.run(connection, SqlFiles.statements("load/reset"));
      connection.setAutoCommit(true);
      vacuum(connection);
    } catch (SQLException e) {
      throw failure(connections, e);
    }
  }

  private List<BulkLoader.Step> load(Dataset dataset, boolean replace) throws SQLException {
    connection.setAutoCommit(false);
    emptyEarlierLoad(replace);
    run("tables", "staging");
    GraphFingerprint fingerprint = CopySink.copy(dataset, connection, progress);
    finished("copy");
    progress.update("Building tables", 0, 4);
    run("gather");
    check("check-links", dataset);
    run("join");
    finished("join");
    progress.update("Building tables", 1, 4);
    Sql.run(connection, reload.indexes());
    run("indexes");
    finished("indexes");
    progress.update("Building tables", 2, 4);
    run("constraints");
    check("check-cycles", dataset);
    String format = "INSERT INTO snb." + GraphSchema.FORMAT_TABLE + " VALUES (?)";
    Sql.update(connection, format, GraphSchema.VERSION);
    GraphSchema.saveFingerprint(connection, fingerprint);
    Sql.run(connection, reload.rules());
    connection.setAutoCommit(true);
    finished("constraints");
    progress.update("Building tables", 3, 4);
    vacuum(connection);
    finished("statistics");
    progress.update("Building tables", 4, 4);
    return steps;
  }

  private void emptyEarlierLoad(boolean replace) throws SQLException {
    List<String> found =
        Sql.texts(
            connection,
            "SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE"
                + " nspname = 'snb' ORDER BY 1");
    found = found.stream().filter(GraphSchema.tables()::contains).toList();
    if (found.isEmpty()) {
      return;
    }
    if (!found.contains(GraphSchema.FORMAT_TABLE)) {
      throw new InvalidArgumentException(
          "%s has a table snb.%s that snbkit did not make; rename it, or name another database"
              .formatted(connections.address(), found.get(0)));
    }
    if (!replace) {
      throw StoredGraph.loadedAlready(connections.address());
    }
    reload = Reload.begin(connection, connections.address(), found);
  }

  private void run(String... files) throws SQLException {
    for (String file : files) {
      Sql.run(
          connection,
          SqlFiles.statements("load/" + file).stream().filter(not(reload::supersedes)).toList());
    }
  }

  private void check(String file, Dataset dataset) throws SQLException {
    List<String> problems = Sql.texts(connection, SqlFiles.text("load/" + file));
    if (!problems.isEmpty()) {
      throw badData(dataset, problems.get(0), progress);
    }
  }

  /** VACUUM lets PostgreSQL answer from its indexes alone. Other engines may not have it. */
  private static void vacuum(Connection connection) throws SQLException {
    for (String table : GraphSchema.tables()) {
      Sql.works(connection, "VACUUM snb." + table);
      Sql.run(connection, "ANALYZE snb." + table);
    }
  }

  private void finished(String step) {
    long now = System.nanoTime();
    steps.add(new BulkLoader.Step(step, Duration.ofNanos(now - stepStart)));
    stepStart = now;
  }

  private static SnbException badData(Dataset dataset, String problem, Progress progress) {
    return GraphFaults.explain(
        dataset,
        new InvalidArgumentException(
            "%s cannot be loaded: %s; correct its files".formatted(dataset.folder(), problem)),
        progress);
  }

  private static SnbException failure(Connections connections, SQLException cause) {
    String answer = "%s answered: %s; ".formatted(connections.address(), Postgres.reason(cause));
    if (Postgres.isForbidden(cause)) {
      return new UnauthenticatedException(answer + "log in as the owner of the database", cause);
    }
    if (Postgres.isOutsideEncoding(cause)) {
      return new InvalidArgumentException(
          answer + "create the database with ENCODING 'UTF8'", cause);
    }
    return Postgres.isNameTaken(cause)
        ? new InvalidArgumentException(
            answer + "rename or drop that first, or name another database", cause)
        : connections.failure(cause, Failures.Sent.STATEMENT);
  }
}
