package io.snbkit.queries;

import io.snbkit.dataset.identity.WrongRows;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.StoredGraph;
import io.snbkit.queries.statements.Parameters;
import io.snbkit.queries.statements.RowMapper;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.cluster.SelfIsolating;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.StoredUpdates;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.transaction.Transactions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Answers the operations with a folder's statements. */
final class QueryBackend implements Backend, SelfIsolating {
  private final Database database;
  private final StoredGraph graph;
  private final StatementRunner runner;
  private final Map<OperationType, OperationQuery> operations = new EnumMap<>(OperationType.class);
  private final Map<OperationType, OperationQuery> probes = new EnumMap<>(OperationType.class);
  private final Optional<Transactions> transactions;
  private final Conventions conventions;
  private final String variant;
  // The graph is not checked on opening, since the ACID suite needs no graph.
  private volatile boolean graphChecked;

  QueryBackend(Database database, QuerySource source, StoredGraph graph, Semantics semantics) {
    this.database = database;
    this.graph = graph;
    conventions = source.conventions();
    runner = new StatementRunner(database, conventions);
    graphChecked = !source.checksGraph();
    List<String> facts = new ArrayList<>(List.of(semantics.name(), conventions.toString()));
    for (OperationType type : OperationType.values()) {
      Parameters parameters = new Parameters(type, conventions.style(), semantics);
      OperationSchema schema = OperationSchema.of(type);
      List<Statement> statements = source.operations().operation(type);
      OperationQuery.of(statements, parameters, new RowMapper(schema.row(), conventions.style()))
          .ifPresent(query -> operations.put(type, query));
      OperationQuery.of(
              source.operations().probe(type),
              parameters,
              new RowMapper(schema.parameters(), conventions.style()))
          .ifPresent(query -> probes.put(type, query));
      statements.forEach(statement -> facts.add(type + statement.text()));
    }
    source.operations().statements("session").forEach(statement -> facts.add(statement.text()));
    variant = InstanceIds.of(facts);
    transactions =
        StatementTransactions.of(database, source.acid(), runner, conventions.isolations());
  }

  @Override
  @SuppressWarnings("unchecked") // The schema's row class is the operation's own.
  public <R> R execute(Operation<R> operation) {
    OperationQuery query = operations.get(operation.type());
    if (query == null) {
      throw new NotImplementedException(
          "%1$s is not implemented; write its query in %1$s.sql or %1$s.cypher, in the folder of queries"
              .formatted(operation.type()));
    }
    requireGraph();
    if (operation instanceof Update update) {
      runner.write(query.statements(), update);
      return (R) Done.INSTANCE;
    }
    return (R)
        result(
            operation, query, query.records(runner, operation, Failures.Sent.of(operation.type())));
  }

  private static Object result(Operation<?> read, OperationQuery query, List<Object> rows) {
    if (OperationSchema.of(read.type()).returnsList()) {
      return Collections.unmodifiableList(rows);
    }
    if (rows.size() > 1) {
      throw WrongRows.failure(
          "%s returned %s rows, and %s has only one"
              .formatted(query.last().file(), rows.size(), read.type()));
    }
    if (!rows.isEmpty()) {
      return rows.get(0);
    }
    // A pattern that matches no path gives no row, as in LDBC's Cypher.
    if (read instanceof ShortestPath) {
      return new ShortestPath.Row(-1);
    }
    throw new NotFoundException(Display.operation(read) + " names an id that does not exist");
  }

  private Presence probe(Update update) {
    OperationQuery query = probes.get(update.type());
    if (query == null) {
      throw new NotImplementedException(
          "the folder of queries has no probes/%1$s.sql or probes/%1$s.cypher"
              .formatted(update.type()));
    }
    requireGraph();
    List<Object> stored = query.records(runner, update, Failures.Sent.PROBE);
    if (update instanceof AddFriendship && Set.copyOf(stored).size() > 1) {
      return Presence.partial("its two directions differ");
    }
    return stored.stream()
        .map(row -> StoredUpdates.compare(update, (Update) row))
        .filter(presence -> presence.state() != Presence.State.WHOLE)
        .findFirst()
        .orElse(stored.isEmpty() ? Presence.ABSENT : Presence.WHOLE);
  }

  private void requireGraph() {
    if (!graphChecked) {
      graph.require();
      graphChecked = true;
    }
  }

  @Override
  public BackendInfo info() {
    try {
      return describe();
    } catch (ConflictException e) {
      // A Galera node that cannot catch up with the others reports a lock timeout.
      throw new UnavailableException(
          "%s cannot answer now: %s".formatted(database.address(), e.getMessage()), e);
    }
  }

  /** The instance changes with the queries, so that no report credits a check of earlier ones. */
  private BackendInfo describe() {
    BackendInfo own = database.describe();
    return new BackendInfo(
        own.name() + (conventions.singleWriter() ? ", one writer at a time" : ""),
        operations.keySet(),
        InstanceIds.withVariant(own, variant),
        graph.fingerprint(own),
        own.unsynced(),
        own.incarnation(),
        withVariant(own.topology()));
  }

  private Topology withVariant(Topology own) {
    String cluster = own.cluster().isEmpty() ? "" : InstanceIds.of(List.of(own.cluster(), variant));
    return new Topology(own.kind(), own.nodes(), own.node(), own.readOnly(), cluster, own.shards());
  }

  @Override
  public boolean canIsolate() {
    return database instanceof SelfIsolating node && node.canIsolate();
  }

  @Override
  public void setIsolated(boolean isolated) {
    if (!(database instanceof SelfIsolating node)) {
      throw new NotImplementedException(database.address() + " cannot isolate itself");
    }
    node.setIsolated(isolated);
  }

  @Override
  public Optional<Transactions> transactions() {
    return transactions;
  }

  @Override
  public Optional<UpdateProbe> updateProbe() {
    return probes.isEmpty() ? Optional.empty() : Optional.of(this::probe);
  }

  @Override
  public void close() {
    database.close();
  }
}
