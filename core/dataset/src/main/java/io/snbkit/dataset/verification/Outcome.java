package io.snbkit.dataset.verification;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.UpdateElements;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/**
 * Holds what one question to the backend showed: rows that agree with the files, a difference, or
 * neither.
 *
 * @param suspects the tables of which at least one differs
 * @param certain whether the difference rests on more than one of the benchmark's queries, any of
 *     which may itself be wrong
 */
record Outcome(
    List<Row> agreed,
    String difference,
    List<GraphTable> suspects,
    boolean certain,
    boolean surplus) {
  static final Outcome UNDECIDED = agrees(List.of());

  /** Names a row of the files, so that it counts once however often it is seen. */
  record Row(GraphTable table, List<Object> key) {
    static Row of(Class<? extends Vertex> kind, long id) {
      return new Row(GraphTable.of(kind), List.of(id));
    }

    static Row of(Relation relation, long source, long target) {
      return new Row(GraphTable.of(relation), List.of(source, target));
    }

    /** Lists every row that an update would add. */
    static List<Row> allOf(Update update) {
      List<Row> rows = new ArrayList<>();
      UpdateElements elements = UpdateElements.of(update);
      Vertex vertex = elements.vertex();
      if (vertex != null) {
        rows.add(of(vertex.getClass(), vertex.id()));
        elements
            .emails()
            .forEach(text -> rows.add(new Row(GraphTable.EMAILS, List.of(vertex.id(), text))));
        elements
            .languages()
            .forEach(text -> rows.add(new Row(GraphTable.LANGUAGES, List.of(vertex.id(), text))));
      }
      elements.edges().forEach(edge -> rows.add(of(edge.relation(), edge.source(), edge.target())));
      return rows;
    }

    /** Lists the rows that an update would add to these tables. */
    static List<Row> allOf(Update update, List<GraphTable> tables) {
      return allOf(update).stream().filter(row -> tables.contains(row.table())).toList();
    }
  }

  static Outcome agrees(List<Row> rows) {
    return new Outcome(rows, "", List.of(), false, false);
  }

  static Outcome differs(String difference, List<GraphTable> suspects) {
    return new Outcome(List.of(), difference, suspects, false, false);
  }

  /** Reports a row that the database has and the files do not. */
  static Outcome extraRow(String difference, List<GraphTable> suspects) {
    return new Outcome(List.of(), difference, suspects, false, true);
  }

  /** Ignores outer spaces, since loaders differ in trimming text. Validation judges that. */
  static Outcome same(String what, Object found, Object expected, GraphTable... suspects) {
    return plain(found).equals(plain(expected))
        ? UNDECIDED
        : differs(Display.difference(what, found, expected), List.of(suspects));
  }

  /** Lists count as sets, as they do for a probe. */
  private static Object plain(Object value) {
    if (value instanceof List<?> list) {
      return list.stream()
          .map(Outcome::plain)
          .filter(element -> !element.equals(""))
          .collect(Collectors.toSet());
    }
    return value instanceof String text ? text.strip() : value;
  }

  /** Judges what a probe or the reads found of an update. */
  static Outcome of(Presence found, Update update, List<GraphTable> suspects) {
    return switch (found.state()) {
      case WHOLE -> agrees(Row.allOf(update));
      case ABSENT -> differs(name(update) + " is missing", suspects);
      case PARTIAL -> differs(name(update) + ": " + Display.cut(found.detail()), suspects);
    };
  }

  /** Names the vertex or the edge that an update adds. */
  static String name(Update update) {
    Row own = Row.allOf(update).get(0);
    List<VertexKey> ends = UpdateDependencies.of(update).needs();
    return own.key().size() == 1
        ? own.table().name() + " " + own.key().get(0)
        : "the edge between %s and %s".formatted(ends.get(0), ends.get(1));
  }

  boolean isDifference() {
    return !difference.isEmpty();
  }

  /** Goes on with the next comparison, unless this one has found a difference. */
  Outcome and(Outcome next) {
    return isDifference() ? this : next;
  }

  /** Makes a difference certain if a second source, which need not be at hand, shows it too. */
  Outcome confirmedBy(BooleanSupplier secondSource) {
    try {
      return isDifference()
          ? new Outcome(agreed, difference, suspects, secondSource.getAsBoolean(), surplus)
          : this;
    } catch (SnbException e) {
      return this;
    }
  }
}
