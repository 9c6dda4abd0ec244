package io.snbkit.jdbc.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.internal.StoredUpdates;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The 29 operations on a graph that {@link PostgresLoader} has loaded. Each is one statement in
 * autocommit mode, and so one transaction and one round trip.
 */
final class PostgresBackend extends JdbcBackend implements UpdateProbe {
  private final Connections connections;
  private final Semantics semantics;
  private final Map<OperationType, OperationStatement> operations =
      new EnumMap<>(OperationType.class);
  private final Map<OperationType, OperationStatement> probes = new EnumMap<>(OperationType.class);

  // Not checked on opening, since the ACID suite needs no graph.
  private volatile boolean graphChecked;

  PostgresBackend(
      Connections connections, Semantics semantics, Function<OperationType, String> sql) {
    super(connections);
    this.connections = connections;
    this.semantics = semantics;
    for (OperationType type : OperationType.values()) {
      operations.put(type, new OperationStatement(sql.apply(type), type, semantics));
    }
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      probes.put(type, new OperationStatement(SqlFiles.text("probes", type), type, semantics));
    }
  }

  static String sql(OperationType type) {
    return SqlFiles.text("operations", type);
  }

  @Override
  BackendInfo describe(Connection connection) throws SQLException {
    return PostgresIdentity.describe(
        connection, super.describe(connection).name(), semantics, connections.address());
  }

  @Override
  @SuppressWarnings("unchecked") // The signature's row class is the operation's own.
  public <R> R execute(Operation<R> operation) {
    OperationStatement statement = requireNonNull(operations.get(operation.type()));
    return (R)
        call(
            operation,
            Failures.Sent.of(operation.type()),
            connection ->
                operation instanceof Update update
                    ? write(statement, connection, update)
                    : read(statement, connection, operation));
  }

  private static Object read(OperationStatement statement, Connection connection, Operation<?> read)
      throws SQLException {
    Signature signature = Signature.of(read.type());
    List<Object> rows = statement.query(connection, read, signature.row());
    if (signature.returnsList()) {
      return Collections.unmodifiableList(rows);
    }
    if (rows.isEmpty()) {
      throw new NotFoundException(Display.operation(read) + " names an id that does not exist");
    }
    return rows.get(0);
  }

  /** Foreign keys check every reference but one: that a message is a post, or is a comment. */
  private static Done write(OperationStatement statement, Connection connection, Update update)
      throws SQLException {
    if (statement.update(connection, update) == 0) {
      throw new NotFoundException(
          Display.operation(update) + " names a post or comment that does not exist");
    }
    return Done.INSTANCE;
  }

  @Override
  public Presence probe(Update update) {
    OperationStatement statement = requireNonNull(probes.get(update.type()));
    RecordShape shape = Signature.of(update.type()).parameters();
    List<Object> stored =
        call(update, Failures.Sent.PROBE, connection -> statement.query(connection, update, shape));
    if (stored.isEmpty()) {
      return Presence.ABSENT;
    }
    if (update instanceof AddFriendship
        && (stored.size() < 2 || !stored.get(0).equals(stored.get(1)))) {
      return Presence.partial("its two directions differ");
    }
    return StoredUpdates.compare(update, (Update) stored.get(0));
  }

  private <T> T call(Operation<?> operation, Failures.Sent sent, Sql.Call<T> call) {
    if (!graphChecked) {
      GraphSchema.require(connections);
      graphChecked = true;
    }
    try (Connection connection = connections.open()) {
      return call.on(connection);
    } catch (SQLException e) {
      throw Postgres.refusal(e)
          .map(
              code ->
                  code.exception(
                      "%s was refused: %s".formatted(operation.type(), Postgres.reason(e)), e))
          .orElseGet(() -> GraphSchema.failure(connections, e, sent));
    }
  }
}
