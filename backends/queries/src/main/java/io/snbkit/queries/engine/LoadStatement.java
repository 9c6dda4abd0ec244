package io.snbkit.queries.engine;

import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.TypedList;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.RecordField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A statement that takes a data set's tables, and whose parameters decide how often it runs.
 *
 * @param <T> the workload's type for a table
 */
public final class LoadStatement<T> {
  /** A statement gets this many rows at a time. */
  public static final int BATCH_ROWS = 5000;

  /** The form of a table that is bound row by row, or in batches. */
  public static final String ROWS = "";

  /**
   * The names that a statement may use.
   *
   * @param values the parameters that belong to no table, in lower case
   * @param fileForms the endings that ask for a table as files, such as {@code _csv}
   * @param known says all this in words, for the refusal of another name
   */
  public record Names<T>(
      Function<String, Optional<T>> tables,
      Function<T, List<String>> columns,
      List<String> values,
      List<String> fileForms,
      String known) {}

  /** The values behind the {@link Names}, as they are bound. */
  public interface Source<T> {
    @Nullable Object value(String name);

    Object file(T table, String form);

    void readRows(T table, Consumer<List<Object>> rows);
  }

  /** A table that the statement takes, as {@link #ROWS} or in one of the file forms. */
  public record Use<T>(T table, String form) {}

  /** Gives a placeholder's value. The rows are a batch, a single row, or none. */
  @FunctionalInterface
  private interface Value<T> {
    @Nullable Object of(Source<T> source, List<List<Object>> rows);
  }

  /** The table that the statement is repeated for, and whether that is for each of its rows. */
  private record Repetition<T>(T table, boolean eachRow) {}

  private final Statement statement;
  private final List<Value<T>> values;
  private final Set<Repetition<T>> repetitions = new HashSet<>();
  private final Set<Use<T>> uses = new LinkedHashSet<>();

  /** Refuses a statement with a placeholder that is none of the names. */
  public LoadStatement(Statement statement, Names<T> names) {
    this.statement = statement;
    values = statement.placeholders().stream().map(name -> value(name, names)).toList();
    if (repetitions.size() > 1) {
      throw statement.refusal("a statement takes the rows or the batches of one table; split it");
    }
  }

  private Value<T> value(String name, Names<T> names) {
    String lower = name.toLowerCase(Locale.ROOT);
    if (names.values().contains(lower)) {
      return (source, rows) -> source.value(lower);
    }
    String form = names.fileForms().stream().filter(lower::endsWith).findFirst().orElse(ROWS);
    String[] parts = name.substring(0, name.length() - form.length()).split("\\.", 2);
    T table =
        names.tables().apply(parts[0]).orElseThrow(() -> statement.unknown(name, names.known()));
    uses.add(new Use<>(table, form));
    if (!form.equals(ROWS)) {
      return (source, rows) -> source.file(table, form);
    }
    List<String> columns = names.columns().apply(table);
    repetitions.add(new Repetition<>(table, parts.length > 1));
    if (parts.length == 1) {
      return (source, rows) ->
          new TypedList(
              RecordField.ValueKind.RECORD, rows.stream().map(row -> asMap(columns, row)).toList());
    }
    int column =
        IntStream.range(0, columns.size())
            .filter(at -> columns.get(at).equalsIgnoreCase(parts[1]))
            .findFirst()
            .orElseThrow(
                () -> statement.unknown(name, "the columns " + String.join(", ", columns)));
    return (source, rows) -> rows.get(0).get(column);
  }

  private static Map<String, Object> asMap(List<String> columns, List<Object> row) {
    Map<String, Object> map = new LinkedHashMap<>();
    columns.forEach(column -> map.put(column, row.get(map.size())));
    return map;
  }

  public Statement statement() {
    return statement;
  }

  public Set<Use<T>> uses() {
    return Collections.unmodifiableSet(uses);
  }

  /**
   * Runs the statement as often as its parameters ask.
   *
   * @param work what a failure has stopped, such as "the load"
   */
  public void run(Session session, Source<T> source, String work) {
    requireWanted();
    try {
      if (repetitions.isEmpty()) {
        session.run(statement, values(source, List.of()), Failures.Sent.STATEMENT);
      }
      repetitions.forEach(repetition -> repeat(session, source, repetition));
    } catch (InternalException
        | InvalidArgumentException
        | AlreadyExistsException
        | NotFoundException e) {
      // A value that cannot be bound is refused with the statement's place already.
      String place = String.valueOf(statement.refusal("").getMessage());
      String reason = String.valueOf(e.getMessage()).replace(place, "");
      InvalidArgumentException refusal =
          statement.refusal("%s stopped, since %s".formatted(work, reason));
      refusal.addSuppressed(e);
      throw refusal;
    } catch (UnavailableException e) {
      // The statement may be what has crashed an embedded engine.
      throw new UnavailableException(
          "%s, line %s: %s stopped, since %s"
              .formatted(statement.file(), statement.line(), work, e.getMessage()),
          e);
    }
  }

  private void repeat(Session session, Source<T> source, Repetition<T> repetition) {
    List<List<Object>> batch = new ArrayList<>();
    Runnable send =
        () -> {
          requireWanted();
          if (repetition.eachRow()) {
            session.runBatch(
                statement, batch.stream().map(row -> values(source, List.of(row))).toList());
          } else {
            session.run(statement, values(source, batch), Failures.Sent.STATEMENT);
          }
          batch.clear();
        };
    source.readRows(
        repetition.table(),
        row -> {
          batch.add(row);
          if (batch.size() == BATCH_ROWS) {
            send.run();
          }
        });
    if (!batch.isEmpty()) {
      send.run();
    }
  }

  private static void requireWanted() {
    Futures.requireNotInterrupted();
    Cancellation.current().check();
  }

  private List<Object> values(Source<T> source, List<List<Object>> rows) {
    return values.stream().map(value -> value.of(source, rows)).toList();
  }
}
