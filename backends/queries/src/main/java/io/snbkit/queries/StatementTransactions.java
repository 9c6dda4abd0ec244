package io.snbkit.queries;

import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.Session;
import io.snbkit.queries.engine.StatementResult;
import io.snbkit.queries.statements.ColumnValues;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The ACID suite's transactions, made of the statements in {@code acid/}. */
final class StatementTransactions implements Transactions {
  /** A folder that has this file has statements for the suite. */
  static final String READ = "acid/read";

  private static final String FOLDER = "acid/";
  private static final String FOR_EDGES = "-edge";
  private static final List<String> PRIMITIVES =
      List.of("create", "read", "write", "add", "append", "outgoing", "incoming", "add-to-edges");
  private static final List<String> PARAMETERS = List.of("id", "targetId", "value");

  private final Database database;
  private final QueryFolder files;
  private final StatementRunner runner;
  private final List<Isolation> isolations;

  private StatementTransactions(
      Database database, QueryFolder files, StatementRunner runner, List<Isolation> isolations) {
    this.database = database;
    this.files = files;
    this.runner = runner;
    this.isolations = isolations;
  }

  /** Returns nothing if the folder has no such statements. */
  static Optional<Transactions> of(
      Database database, QueryFolder files, StatementRunner runner, List<Isolation> isolations) {
    return files.has(READ)
        ? Optional.of(new StatementTransactions(database, files, runner, isolations))
        : Optional.empty();
  }

  @Override
  public TransactionInfo transactionInfo() {
    TransactionInfo offered = database.transactionInfo();
    return isolations.isEmpty()
        ? offered
        : new TransactionInfo(isolations, true, offered.reportsWaits());
  }

  @Override
  public void setUp() {
    // A misspelt parameter is refused here, and not in the middle of a test.
    for (String primitive : PRIMITIVES) {
      Stream.of(primitive, primitive + FOR_EDGES)
          .flatMap(name -> files.statements(FOLDER + name).stream())
          .forEach(statement -> values(statement, Item.person(1), 0));
    }
    tearDown();
    runScript("setup");
  }

  @Override
  public void tearDown() {
    runScript("teardown");
  }

  private void runScript(String name) {
    List<Statement> script = files.script(FOLDER + name);
    try (Session session = database.open()) {
      script.forEach(
          statement -> runner.run(session, statement, List.of(), Failures.Sent.STATEMENT));
    }
  }

  @Override
  public Transaction begin(Isolation isolation, boolean readOnly) {
    Runnable endTurn = readOnly ? () -> {} : runner.awaitTurnToWrite();
    try {
      return new Open(runner.classified(() -> database.begin(isolation, readOnly)), endTurn);
    } catch (RuntimeException e) {
      endTurn.run();
      throw e;
    }
  }

  private static List<Object> values(Statement statement, Item item, long value) {
    List<Object> values = new ArrayList<>();
    for (String name : statement.placeholders()) {
      values.add(
          switch (name.toLowerCase(Locale.ROOT)) {
            case "id" -> item.id();
            case "targetid" -> item.targetId();
            case "value" -> value;
            default -> throw statement.unknown(name, String.join(", ", PARAMETERS));
          });
    }
    return values;
  }

  /** One transaction, which holds its session until it ends. */
  private final class Open implements Transaction {
    private final Session session;
    private final Runnable endTurn;
    private volatile boolean ended;

    Open(Session session, Runnable endTurn) {
      this.session = session;
      this.endTurn = endTurn;
    }

    /**
     * Rolls back after any failure. PostgreSQL would let a later commit return as if it had worked,
     * and MariaDB's lock timeout undoes only one statement.
     */
    private <T> T step(Supplier<T> step) {
      if (ended) {
        throw new InvalidArgumentException("the transaction has ended; begin another");
      }
      try {
        return step.get();
      } catch (SnbException e) {
        rollback();
        throw e;
      }
    }

    private <T> T run(
        String primitive, Item item, long value, Function<StatementResult, T> reader) {
      String name = FOLDER + primitive;
      List<Statement> statements =
          files.statements(item.isEdge() && files.has(name + FOR_EDGES) ? name + FOR_EDGES : name);
      if (statements.isEmpty()) {
        throw new NotImplementedException(
            "the folder of queries has no %1$s.sql or %1$s.cypher".formatted(name));
      }
      StatementResult result = StatementResult.written(0);
      for (Statement one : statements) {
        result =
            step(() -> runner.run(session, one, values(one, item, value), Failures.Sent.STATEMENT));
      }
      try {
        return reader.apply(result);
      } catch (ColumnValues.Misfit e) {
        throw new InternalException(
            "%s returned %s in place of %s"
                .formatted(statements.get(0).file(), e.getMessage(), e.wanted()));
      }
    }

    private void change(String primitive, Item item, long value) {
      if (run(primitive, item, value, StatementResult::count) == 0) {
        throw new NotFoundException(
            "there is no %s, or %s%s does not report what it wrote; create the item first, or return a row for it"
                .formatted(item, FOLDER, primitive));
      }
    }

    @Override
    public void create(Item item, long value) {
      change("create", item, value);
    }

    @Override
    public Observation read(Item item) {
      return run(
          "read",
          item,
          0,
          result -> result.rows().isEmpty() ? Observation.NOTHING : observation(result));
    }

    private static Observation observation(StatementResult result) {
      List<?> row = ColumnValues.onlyRow(result.rows(), 2);
      return Observation.of(
          ColumnValues.wholeNumber(row.get(0)), ColumnValues.wholeNumbers(row.get(1)));
    }

    @Override
    public void write(Item item, long value) {
      change("write", item, value);
    }

    @Override
    public void add(Item item, long amount) {
      change("add", item, amount);
    }

    @Override
    public void append(Item item, long element) {
      change("append", item, element);
    }

    @Override
    public List<Long> neighbours(Item node, Direction direction) {
      return run(
          EnumNames.id(direction),
          node,
          0,
          result ->
              result.rows().stream()
                  .map(
                      row -> ColumnValues.wholeNumber(ColumnValues.onlyRow(List.of(row), 1).get(0)))
                  .toList());
    }

    @Override
    public int addToEdges(Item node, long amount) {
      return Math.toIntExact(run("add-to-edges", node, amount, StatementResult::count));
    }

    @Override
    public void commit() {
      step(() -> runner.commit(session, Failures.Sent.COMMIT));
      rollback();
    }

    @Override
    public void rollback() {
      if (!ended) {
        ended = true;
        session.close();
        endTurn.run();
      }
    }

    @Override
    public boolean isWaiting() {
      return session.isWaiting() && !ended;
    }
  }
}
