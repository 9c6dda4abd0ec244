package io.snbkit.jdbc.internal;

import static io.snbkit.sdk.spi.Failures.Sent.COMMIT;
import static io.snbkit.sdk.spi.Failures.Sent.STATEMENT;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;

/**
 * A transaction on one table, with a row for each node and edge. It begins and ends with plain SQL,
 * so the pool has no state to restore, and each step can be replayed by hand.
 */
final class SqlTransaction implements Transaction {
  static final String TABLE = "snbkit_acid_item";
  static final String COLUMNS =
      "id BIGINT NOT NULL, target_id BIGINT NOT NULL, val BIGINT NOT NULL, list TEXT NOT NULL,"
          + " PRIMARY KEY (id, target_id)";

  private static final String ONE_ITEM = " WHERE id = ? AND target_id = ?";

  private final Connections connections;
  private final Dialect dialect;
  private final Isolation isolation;
  private final Connection connection;
  private final long session;
  private volatile boolean ended;

  SqlTransaction(Connections connections, Isolation isolation, boolean readOnly) {
    this.connections = connections;
    this.isolation = isolation;
    dialect = connections.dialect();
    connection = connections.openForTransaction();
    try {
      session = dialect.begin(connection, isolation, readOnly);
    } catch (SQLException e) {
      connections.discard(connection);
      throw connections.failure(e, STATEMENT);
    }
  }

  /**
   * Rolls back after any failure. PostgreSQL would let a later commit return as if it had worked,
   * and MariaDB's lock timeout undoes only one statement.
   */
  private <T> T call(Failures.Sent sent, Sql.Work<T> call) {
    if (ended) {
      throw new InvalidArgumentException("the transaction has ended; begin another");
    }
    try {
      return call.on(connection);
    } catch (SQLException e) {
      rollback();
      throw connections.failure(e, sent);
    }
  }

  private void update(Item item, String assignment, Object value) {
    String sql = "UPDATE " + TABLE + " SET " + assignment + ONE_ITEM;
    if (call(STATEMENT, on -> Sql.update(on, sql, value, item.id(), item.targetId())) == 0) {
      throw new NotFoundException("there is no %s; create it first".formatted(item));
    }
  }

  @Override
  public void create(Item item, long value) {
    String sql = "INSERT INTO " + TABLE + " (id, target_id, val, list) VALUES (?, ?, ?, '')";
    call(STATEMENT, on -> Sql.update(on, sql, item.id(), item.targetId(), value));
  }

  @Override
  public Observation read(Item item) {
    String sql = "SELECT val, list FROM " + TABLE + ONE_ITEM;
    List<Observation> rows =
        call(
            STATEMENT,
            on -> Sql.query(on, sql, SqlTransaction::contents, item.id(), item.targetId()));
    return rows.isEmpty() ? Observation.NOTHING : rows.get(0);
  }

  private static Observation contents(ResultSet row) throws SQLException {
    return Observation.of(
        row.getLong(1),
        Arrays.stream(row.getString(2).split(",")).skip(1).map(Long::valueOf).toList());
  }

  @Override
  public void write(Item item, long value) {
    update(item, "val = ?", value);
  }

  @Override
  public void add(Item item, long amount) {
    update(item, "val = val + ?", amount);
  }

  @Override
  public void append(Item item, long element) {
    update(item, "list = CONCAT(list, ?)", "," + element);
  }

  @Override
  public List<Long> neighbours(Item node, Direction direction) {
    String sql =
        direction == Direction.INCOMING
            ? "SELECT id FROM " + TABLE + " WHERE target_id = ?"
            : "SELECT target_id FROM " + TABLE + " WHERE id = ? AND target_id > 0";
    return call(STATEMENT, on -> Sql.numbers(on, sql, node.id()));
  }

  @Override
  public int addToEdges(Item node, long amount) {
    String sql = "UPDATE " + TABLE + " SET val = val + ? WHERE target_id = ?";
    return call(STATEMENT, on -> Sql.update(on, sql, amount, node.id()));
  }

  @Override
  public void commit() {
    call(COMMIT, on -> Sql.run(on, ending("COMMIT")));
    release(List.of());
  }

  @Override
  public void rollback() {
    if (!ended) {
      release(ending("ROLLBACK"));
    }
  }

  private List<String> ending(String statement) {
    return isolation == Isolation.NONE ? List.of() : List.of(statement);
  }

  private void release(List<String> lastStatements) {
    ended = true;
    try {
      Sql.run(connection, lastStatements);
      Sql.run(connection, dialect.afterEnd(isolation));
      connection.close();
    } catch (SQLException e) {
      // Closing the connection rolls back whatever is left.
      connections.discard(connection);
    }
  }

  @Override
  public boolean isWaiting() {
    // The transactions may hold every connection of the pool.
    return connections.callPromptly(other -> dialect.isWaiting(other, session)).orElse(false)
        && !ended;
  }
}
