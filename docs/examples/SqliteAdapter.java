import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All that the ACID suite needs of a database, here of SQLite. */
record SqliteAdapter(Path file) implements Backend, Transactions {
  private static final int BUSY = 5;
  private static final String ITEM = " WHERE id = %s AND target = %s";

  public <R> R execute(Operation<R> operation) {
    throw new NotImplementedException("this adapter has transactions only");
  }

  /** One setting; interactive; and SQLite cannot say who is waiting for a lock. */
  public TransactionInfo transactionInfo() {
    return new TransactionInfo(List.of(Isolation.SERIALIZABLE), true, false);
  }

  public void setUp() {
    tearDown();
    Open setup = open("BEGIN IMMEDIATE");
    setup.run("CREATE TABLE item (id, target, val, list, PRIMARY KEY (id, target))");
    setup.commit();
  }

  public void tearDown() {
    open("DROP TABLE IF EXISTS item").rollback();
  }

  public Transaction begin(Isolation isolation, boolean readOnly) {
    return open(readOnly ? "BEGIN" : "BEGIN IMMEDIATE");
  }

  private Open open(String firstStatement) {
    try {
      String url = "jdbc:sqlite:" + file + "?journal_mode=WAL&busy_timeout=20000";
      Open transaction = new Open(DriverManager.getConnection(url));
      transaction.run(firstStatement);
      return transaction;
    } catch (SQLException e) {
      throw new InternalException(e.getMessage(), e);
    }
  }

  private record Open(Connection connection) implements Transaction {
    /** The first column of each row. Every value is a number, so none needs quoting. */
    List<String> run(String sql, Object... values) {
      try (Statement statement = connection.createStatement()) {
        List<String> column = new ArrayList<>();
        if (statement.execute(sql.formatted(values))) {
          for (ResultSet rows = statement.getResultSet(); rows.next(); ) {
            column.add(rows.getString(1));
          }
        }
        return column;
      } catch (SQLException e) {
        rollback();
        // Only a clash with another transaction may be called a conflict.
        throw e.getErrorCode() == BUSY
            ? new ConflictException(e.getMessage(), e)
            : new InternalException(e.getMessage(), e);
      }
    }

    public void create(Item item, long value) {
      run("INSERT INTO item VALUES (%s, %s, %s, '')", item.id(), item.targetId(), value);
    }

    public Observation read(Item item) {
      return run("SELECT val || list FROM item" + ITEM, item.id(), item.targetId()).stream()
          .map(row -> Stream.of(row.split(",")).map(Long::valueOf).toList())
          .map(numbers -> Observation.of(numbers.get(0), numbers.subList(1, numbers.size())))
          .findFirst()
          .orElse(Observation.NOTHING);
    }

    public void write(Item item, long value) {
      run("UPDATE item SET val = %s" + ITEM, value, item.id(), item.targetId());
    }

    public void add(Item item, long amount) {
      run("UPDATE item SET val = val + %s" + ITEM, amount, item.id(), item.targetId());
    }

    public void append(Item item, long element) {
      run("UPDATE item SET list = list || ',%s'" + ITEM, element, item.id(), item.targetId());
    }

    public List<Long> neighbours(Item node, Direction direction) {
      String sql =
          direction == Direction.INCOMING
              ? "SELECT id FROM item WHERE target = %s"
              : "SELECT target FROM item WHERE id = %s AND target > 0";
      return run(sql, node.id()).stream().map(Long::valueOf).toList();
    }

    public int addToEdges(Item node, long amount) {
      String sql = "UPDATE item SET val = val + %s WHERE target = %s RETURNING id";
      return run(sql, amount, node.id()).size();
    }

    public void commit() {
      run("COMMIT");
      rollback();
    }

    /** Closing the connection rolls back whatever has not committed. */
    public void rollback() {
      try {
        connection.close();
      } catch (SQLException e) {
        throw new InternalException(e.getMessage(), e);
      }
    }
  }
}
