package io.snbkit.bi.targets;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.dataset.Progress;
import io.snbkit.queries.BiSource;
import io.snbkit.queries.statements.ColumnValues;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Serves the BI workload with a folder's statements. */
final class QueryTarget implements BiTarget {
  private final DatabaseAddress address;
  private final BiStatements statements;
  private final TargetScratch scratch;
  private final WatchedConnection connection;
  private final GraphWriter writer;

  QueryTarget(
      DatabaseAddress address, BiStatements statements, TargetScratch scratch, Duration timeout) {
    this.address = address;
    this.statements = statements;
    this.scratch = scratch;
    connection = new WatchedConnection(address, statements, timeout);
    writer = new GraphWriter(address.project(), statements, connection, scratch.path);
  }

  /**
   * The instance changes with the queries, so that no report credits a check of earlier ones. That
   * of the reference does not change with its scratch file.
   */
  @Override
  public BackendInfo describe() {
    BackendInfo own = connection.describe();
    List<String> facts = new ArrayList<>(statements.facts());
    facts.addAll(writer.commandLines());
    BackendInfo database =
        address.isEmbedded()
            ? own.withInstance(InstanceIds.of(List.of(BiTargets.EMBEDDED, own.name())))
            : own;
    return own.withInstance(InstanceIds.withVariant(database, InstanceIds.of(facts)));
  }

  @Override
  public Set<BiQuery> implemented() {
    return Collections.unmodifiableSet(statements.reads().keySet());
  }

  @Override
  public ReferenceParts referenceParts() {
    if (!address.url().toLowerCase(Locale.ROOT).startsWith(BiTargets.DUCKDB)) {
      return ReferenceParts.NONE;
    }
    BiSource reference = BiSource.of(BiTargets.packFor(BiTargets.DUCKDB).orElseThrow());
    ReferenceParts same = statements.sharedWith(reference.queries());
    return new ReferenceParts(
        same.reads(), same.writes() && writer.commandLines().stream().allMatch(String::isEmpty));
  }

  @Override
  public void requireBatches(BiDataset data) {
    writer.requireBatches(data);
  }

  @Override
  public Duration load(BiDataset data, Progress progress) {
    return writer.load(data, progress);
  }

  @Override
  public Duration apply(BiDataset data, LocalDate day) {
    return writer.apply(data, day);
  }

  @Override
  public Map<BiQuery, Duration> precompute() {
    Map<BiQuery, Duration> times = new EnumMap<>(BiQuery.class);
    statements.precomputations().forEach((query, script) -> times.put(query, time(query, script)));
    return times;
  }

  private Duration time(BiQuery query, List<Statement> script) {
    return connection.write("the precomputation for " + query, session -> session.script(script));
  }

  @Override
  public TimedAnswer read(Read read) {
    ReadStatements own = statementsOf(read.variant().query());
    return connection.call(read.variant().query().name(), session -> own.run(session, read));
  }

  @Override
  public void readEach(List<Read> reads, Consumer<TimedAnswer> answers) {
    connection.callEach(
        reads,
        read -> read.variant().query().name(),
        (session, read) -> statementsOf(read.variant().query()).run(session, read),
        answers);
  }

  private ReadStatements statementsOf(BiQuery query) {
    ReadStatements own = statements.reads().get(query);
    if (own == null) {
      throw new NotImplementedException(
          "%1$s is not implemented; write its query in bi/%1$s.sql or bi/%1$s.cypher, in the folder of queries"
              .formatted(query));
    }
    return own;
  }

  @Override
  public Map<RowCount, Long> counts() {
    Map<RowCount, Long> counts = new EnumMap<>(RowCount.class);
    for (Statement statement : statements.count()) {
      for (List<?> found :
          connection.call("the count", session -> session.rows(statement, List.of()))) {
        try {
          List<?> row = ColumnValues.onlyRow(List.of(found), 2);
          counts.merge(
              named(statement, String.valueOf(row.get(0)).strip()),
              ColumnValues.wholeNumber(row.get(1)),
              Long::sum);
        } catch (ColumnValues.Misfit e) {
          throw statement.refusal(
              "it returned %s in place of %s".formatted(e.getMessage(), e.wanted()));
        }
      }
    }
    return counts;
  }

  private static RowCount named(Statement statement, String label) {
    return Arrays.stream(RowCount.values())
        .filter(count -> count.label().equalsIgnoreCase(label))
        .findFirst()
        .orElseThrow(() -> unknownCount(statement, label));
  }

  private static InvalidArgumentException unknownCount(Statement statement, String label) {
    String known =
        Arrays.stream(RowCount.values()).map(RowCount::label).collect(Collectors.joining(", "));
    return statement.refusal("'%s' names no count; use %s".formatted(Display.cut(label), known));
  }

  @Override
  public void close() {
    try (scratch) {
      connection.close();
    }
  }
}
