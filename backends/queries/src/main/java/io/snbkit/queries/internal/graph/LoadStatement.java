package io.snbkit.queries.internal.graph;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.queries.engine.Session;
import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.TypedList;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.RecordField;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A statement of {@code graph/load}, whose parameters decide how often it runs. */
final class LoadStatement {
  private static final String FILE_ENDING = "_csv";
  private static final String KNOWN =
      "fingerprint, or one of Datagen's tables as person.id (for each row), person (for each batch)"
          + " or person_csv (as a file)";

  /** Gives a placeholder's value. The rows are a batch, a single row, or none. */
  @FunctionalInterface
  private interface Value {
    Object of(TableFiles tables, List<List<Object>> rows);
  }

  /** The table that the statement is repeated for, and whether that is for each of its rows. */
  private record Repetition(GraphTable table, boolean eachRow) {}

  private final Statement statement;
  private final List<Value> values;
  private final Set<Repetition> repetitions = new HashSet<>();

  LoadStatement(Statement statement) {
    this.statement = statement;
    values = statement.placeholders().stream().map(this::value).toList();
    if (repetitions.size() > 1) {
      throw statement.refusal("a statement takes the rows or the batches of one table; split it");
    }
  }

  private Value value(String name) {
    if (name.equalsIgnoreCase("fingerprint")) {
      return (tables, rows) -> tables.fingerprint();
    }
    boolean isFile = name.toLowerCase(Locale.ROOT).endsWith(FILE_ENDING);
    String[] parts =
        name.substring(0, name.length() - (isFile ? FILE_ENDING.length() : 0)).split("\\.", 2);
    GraphTable table = GraphTable.named(parts[0]).orElseThrow(() -> statement.unknown(name, KNOWN));
    if (isFile) {
      return (tables, rows) -> tables.file(table).toString();
    }
    List<String> columns = table.columns().stream().map(GraphTable.Column::name).toList();
    repetitions.add(new Repetition(table, parts.length > 1));
    if (parts.length == 1) {
      return (tables, rows) ->
          new TypedList(
              RecordField.ValueKind.RECORD, rows.stream().map(row -> asMap(columns, row)).toList());
    }
    int column =
        IntStream.range(0, columns.size())
            .filter(at -> columns.get(at).equalsIgnoreCase(parts[1]))
            .findFirst()
            .orElseThrow(
                () -> statement.unknown(name, "the columns " + String.join(", ", columns)));
    return (tables, rows) -> rows.get(0).get(column);
  }

  private static Map<String, Object> asMap(List<String> columns, List<Object> row) {
    Map<String, Object> map = new LinkedHashMap<>();
    columns.forEach(column -> map.put(column, row.get(map.size())));
    return map;
  }

  void run(Session session, TableFiles tables, Progress progress) {
    Futures.requireNotInterrupted();
    try {
      if (repetitions.isEmpty()) {
        session.run(statement, values(tables, List.of()), Failures.Sent.STATEMENT);
      }
      for (Repetition repetition : repetitions) {
        tables.read(
            repetition.table(),
            progress,
            batch -> {
              if (repetition.eachRow()) {
                session.runBatch(
                    statement, batch.stream().map(row -> values(tables, List.of(row))).toList());
              } else {
                session.run(statement, values(tables, batch), Failures.Sent.STATEMENT);
              }
            });
      }
    } catch (InternalException
        | InvalidArgumentException
        | AlreadyExistsException
        | NotFoundException e) {
      InvalidArgumentException refusal =
          statement.refusal("the load stopped, since " + e.getMessage());
      refusal.addSuppressed(e);
      throw refusal;
    } catch (UnavailableException e) {
      // The statement may be what has crashed an embedded engine.
      throw new UnavailableException(
          "%s, line %s: the load stopped, since %s"
              .formatted(statement.file(), statement.line(), e.getMessage()),
          e);
    }
  }

  private List<Object> values(TableFiles tables, List<List<Object>> rows) {
    return values.stream().map(value -> value.of(tables, rows)).toList();
  }
}
