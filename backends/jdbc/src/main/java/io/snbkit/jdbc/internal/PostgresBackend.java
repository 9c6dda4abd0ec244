package io.snbkit.jdbc.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.spi.StoredUpdates;
import io.snbkit.sdk.text.Display;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Runs the 29 operations on a graph that {@link PostgresLoader} has loaded. Each is one statement
 * in autocommit mode, and so one transaction and one round trip.
 */
final class PostgresBackend extends JdbcBackend implements UpdateProbe {
  // A replica and a copy of the folder have the same identifier, so the port and role count too.
  private static final String CLUSTER =
      "SELECT concat_ws(' ', system_identifier, current_setting('port'), pg_is_in_recovery(),"
          + " current_database()) FROM pg_control_system()";
  // The session's own settings are asked for, since the URL or the role can change them.
  private static final String UNSYNCED =
      "SELECT 1 WHERE 'off' IN (current_setting('fsync'), current_setting('synchronous_commit'))";
  private static final String START = "SELECT extract(epoch FROM pg_postmaster_start_time())";

  private final Semantics semantics;
  private final Map<OperationType, OperationStatement> operations =
      new EnumMap<>(OperationType.class);
  private final Map<OperationType, OperationStatement> probes = new EnumMap<>(OperationType.class);

  // The graph is not checked on opening, since the ACID suite needs no graph.
  private volatile boolean graphChecked;

  PostgresBackend(
      Connections connections, Semantics semantics, Function<OperationType, String> sql) {
    super(connections);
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

  /** Identifies the database on any route. An engine that lacks the functions goes by address. */
  @Override
  BackendInfo describe(Connection connection) throws SQLException {
    String product = super.describe(connection).name();
    boolean unsynced = !Sql.textsIfSupported(connection, UNSYNCED).isEmpty();
    String name = product + (unsynced ? ", SYNC IS OFF" : "");
    String variant = name + " " + semantics;
    String instance =
        Sql.textsIfSupported(connection, CLUSTER).stream()
            .findFirst()
            .map(cluster -> InstanceIds.of(List.of(variant, cluster)))
            .orElseGet(() -> InstanceIds.at(variant, List.of(connections.address())));
    String dataset = GraphSchema.fingerprint(connection).map(Object::toString).orElse("");
    String start = String.join("", Sql.textsIfSupported(connection, START));
    return new BackendInfo(
        name, EnumSet.allOf(OperationType.class), instance, dataset, unsynced, start);
  }

  @Override
  @SuppressWarnings("unchecked") // The schema's row class is the operation's own.
  public <R> R execute(Operation<R> operation) {
    OperationStatement statement = requireNonNull(operations.get(operation.type()));
    Sql.Work<Object> work =
        operation instanceof Update update
            ? connection -> write(statement, connection, update)
            : connection -> read(statement, connection, operation);
    return (R) call(operation, Failures.Sent.of(operation.type()), work);
  }

  private static Object read(OperationStatement statement, Connection connection, Operation<?> read)
      throws SQLException {
    OperationSchema schema = OperationSchema.of(read.type());
    List<Object> rows = statement.query(connection, read, schema.row());
    if (schema.returnsList()) {
      return Collections.unmodifiableList(rows);
    }
    if (rows.isEmpty()) {
      throw new NotFoundException(Display.operation(read) + " names an id that does not exist");
    }
    return rows.get(0);
  }

  /** Checks the one thing that foreign keys cannot: that a message is a post, or is a comment. */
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
    RecordSchema schema = OperationSchema.of(update.type()).parameters();
    List<Object> stored =
        call(
            update, Failures.Sent.PROBE, connection -> statement.query(connection, update, schema));
    if (stored.isEmpty()) {
      return Presence.ABSENT;
    }
    if (update instanceof AddFriendship
        && (stored.size() < 2 || !stored.get(0).equals(stored.get(1)))) {
      return Presence.partial("its two directions differ");
    }
    return StoredUpdates.compare(update, (Update) stored.get(0));
  }

  private <T> T call(Operation<?> operation, Failures.Sent sent, Sql.Work<T> call) {
    if (!graphChecked) {
      GraphSchema.require(connections);
      graphChecked = true;
    }
    try (Connection connection = connections.open()) {
      return call.on(connection);
    } catch (SQLException e) {
      String refused = "%s was refused: %s".formatted(operation.type(), Postgres.reason(e));
      throw Postgres.refusal(e)
          .map(code -> code.exception(refused, e))
          .orElseGet(() -> GraphSchema.failure(connections, e, sent));
    }
  }
}
