package io.snbkit.queries.internal.graph;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphFaults;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.files.ScratchFolder;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.LoadStatement;
import io.snbkit.queries.engine.Session;
import io.snbkit.queries.engine.StoredGraph;
import io.snbkit.queries.statements.ColumnValues;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A graph that the statements in {@code graph/} load, describe, count and reset. */
public final class StatementGraph implements StoredGraph {
  public static final String LOAD = "graph/load";
  public static final String RESET = "graph/reset";
  public static final String COUNT = "graph/count";

  private static final String STATUS = "graph/status";
  private static final String DROP = "graph/drop";
  private static final int VERSION = 1;

  /** The fingerprint is empty while a load is unfinished, and null after another tool's load. */
  private record Status(long version, @Nullable String fingerprint) {}

  private final Database database;
  private final QueryFolder files;
  private final ValueStyle style;
  private volatile @Nullable String lastFingerprint;

  public StatementGraph(Database database, QueryFolder files, ValueStyle style) {
    this.database = database;
    this.files = files;
    this.style = style;
  }

  private List<List<?>> run(String script) {
    List<Statement> statements = files.script(script);
    List<List<?>> rows = new ArrayList<>();
    if (statements.isEmpty()) {
      return rows;
    }
    try (Session session = database.open()) {
      for (Statement statement : statements) {
        try {
          rows.addAll(session.run(statement, List.of(), Failures.Sent.STATEMENT).rows());
        } catch (SnbException e) {
          throw statement.blame(e);
        }
      }
    }
    return rows;
  }

  private Optional<Status> status() {
    List<List<?>> rows;
    try {
      rows = run(STATUS);
    } catch (InternalException e) {
      // Before the first load, the tables that the statement reads do not exist.
      return Optional.empty();
    }
    return rows.isEmpty() ? Optional.empty() : Optional.of(reading(STATUS, () -> status(rows)));
  }

  private static Status status(List<List<?>> rows) {
    List<?> row = ColumnValues.onlyRow(rows, 2);
    return new Status(ColumnValues.wholeNumber(row.get(0)), Objects.toString(row.get(1), null));
  }

  private <T> T reading(String script, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (ColumnValues.Misfit e) {
      throw files
          .statements(script)
          .get(0)
          .refusal("it returned %s in place of %s".formatted(e.getMessage(), e.wanted()));
    }
  }

  @Override
  public boolean exists() {
    return status().isPresent();
  }

  @Override
  public void require() {
    if (!files.has(STATUS)) {
      return;
    }
    Status status = status().orElseThrow(() -> StoredGraph.notLoaded(database.address()));
    if (status.version() != VERSION) {
      throw StoredGraph.otherVersion(database.address(), status.version(), VERSION);
    }
    if ("".equals(status.fingerprint())) {
      throw new UnavailableException(
          database.address()
              + " holds a load that has not finished; wait for it, or run 'snbkit load --replace'");
    }
  }

  /** A server's health check must not queue behind long calls, which change no fingerprint. */
  @Override
  public String fingerprint(BackendInfo unused) {
    String known = lastFingerprint;
    if (known == null || !database.isBusy()) {
      known =
          status()
              .map(Status::fingerprint)
              .flatMap(GraphFingerprint::parse)
              .map(Object::toString)
              .orElse("");
      lastFingerprint = known;
    }
    return known;
  }

  /** Reads all the files before it changes anything, so that a faulty one costs no graph. */
  @Override
  public List<BulkLoader.Step> load(Dataset dataset, boolean replace, Progress progress) {
    List<LoadStatement<GraphTable>> statements =
        Stream.of("graph/schema", LOAD)
            .flatMap(name -> files.statements(name).stream())
            .map(statement -> new LoadStatement<>(statement, TableFiles.NAMES))
            .toList();
    boolean exists = exists();
    if (exists && !replace) {
      throw StoredGraph.loadedAlready(database.address());
    }
    List<BulkLoader.Step> steps = new ArrayList<>();
    try (ScratchFolder scratch = new ScratchFolder()) {
      TableFiles tables = new TableFiles(scratch.path, style, progress);
      timed("read", steps, () -> tables.write(dataset));
      // Without a status, only the user knows whether there is something to replace.
      if (exists || (replace && !files.has(STATUS))) {
        timed("drop", steps, () -> run(DROP));
      }
      timed(
          "load",
          steps,
          () -> {
            try (Session session = database.open()) {
              statements.forEach(statement -> statement.run(session, tables, "the load"));
            } catch (InvalidArgumentException e) {
              throw GraphFaults.explain(dataset, e, progress);
            }
          });
    }
    return steps;
  }

  private static void timed(String name, List<BulkLoader.Step> steps, Runnable work) {
    long start = System.nanoTime();
    work.run();
    steps.add(new BulkLoader.Step(name, Duration.ofNanos(System.nanoTime() - start)));
  }

  /** Another tool's load lacks the marks by which a reset tells the updates from the rest. */
  @Override
  public void reset() {
    requireForReset();
    if (status().filter(status -> status.fingerprint() == null).isPresent()) {
      throw new InvalidArgumentException(
          database.address()
              + " holds a graph that snbkit did not load, and so cannot reset; use 'snbkit load"
              + " --replace', or a project with the line reset=COMMAND");
    }
    run(RESET);
  }

  /** Returns the sizes that {@code graph/count} gives, by the tables' names. */
  public Map<String, Long> count() {
    Map<String, Long> counts = new LinkedHashMap<>();
    for (List<?> found : run(COUNT)) {
      List<?> row = reading(COUNT, () -> ColumnValues.onlyRow(List.of(found), 2));
      String name = String.valueOf(row.get(0));
      String key =
          GraphTable.named(name)
              .map(GraphTable::name)
              .or(() -> Optional.of(GraphCounter.UPDATES).filter(name::equalsIgnoreCase))
              .orElseThrow(
                  () ->
                      files
                          .statements(COUNT)
                          .get(0)
                          .refusal(
                              "'%s' is no table; name them as Datagen's files, such as comment_hasTag_tag"
                                  .formatted(Display.cut(name))));
      counts.merge(key, reading(COUNT, () -> ColumnValues.wholeNumber(row.get(1))), Long::sum);
    }
    return counts;
  }
}
