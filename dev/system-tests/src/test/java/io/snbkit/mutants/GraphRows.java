package io.snbkit.mutants;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.SnbException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What a loader passes on to a database, as tables of records. */
public final class GraphRows {
  public record Edge(long source, long target) {}

  public record DatedEdge(long source, long target, Instant date) {}

  public record YearEdge(long source, long target, int year) {}

  /** An email address or a language. */
  public record ListEntry(long source, String text) {}

  private static final String EMAILS = "emails";
  private static final String LANGUAGES = "languages";

  /** Gives the class of each table's rows, in the order of a load. */
  static final Map<String, Class<?>> TABLES = new LinkedHashMap<>();

  static {
    for (Class<?> vertex : Vertex.class.getPermittedSubclasses()) {
      TABLES.put(vertex.getSimpleName(), vertex);
    }
    for (Relation relation : Relation.values()) {
      TABLES.put(relation.name(), row(relation, 0, 0, 0).getClass());
    }
    TABLES.put(EMAILS, ListEntry.class);
    TABLES.put(LANGUAGES, ListEntry.class);
  }

  private final Map<String, List<?>> tables;
  private final String damagedTable;

  private GraphRows(Map<String, List<?>> tables, String damagedTable) {
    this.tables = tables;
    this.damagedTable = damagedTable;
  }

  static GraphRows read(Dataset dataset) {
    Map<String, List<Object>> tables = new LinkedHashMap<>();
    TABLES.keySet().forEach(table -> tables.put(table, new ArrayList<>()));
    dataset.read(
        new GraphSink() {
          @Override
          public void vertex(Vertex vertex) {
            tables.get(vertex.getClass().getSimpleName()).add(vertex);
          }

          @Override
          public void edge(Relation relation, long source, long target, long value) {
            tables.get(relation.name()).add(row(relation, source, target, value));
          }

          @Override
          public void email(long personId, String address) {
            tables.get(EMAILS).add(new ListEntry(personId, address));
          }

          @Override
          public void language(long personId, String language) {
            tables.get(LANGUAGES).add(new ListEntry(personId, language));
          }
        },
        Progress.NONE);
    return new GraphRows(new LinkedHashMap<>(tables), "");
  }

  private static Object row(Relation relation, long source, long target, long value) {
    return switch (relation) {
      case PERSON_STUDY_AT_ORGANISATION, PERSON_WORK_AT_ORGANISATION ->
          new YearEdge(source, target, (int) value);
      case PERSON_KNOWS_PERSON, PERSON_LIKES_POST, PERSON_LIKES_COMMENT, FORUM_HAS_MEMBER_PERSON ->
          new DatedEdge(source, target, Instant.ofEpochMilli(value));
      default -> new Edge(source, target);
    };
  }

  List<?> rows(String table) {
    return tables.get(table);
  }

  /** Returns a graph with one table changed, or this one if no row changes. */
  GraphRows with(String table, UnaryOperator<List<?>> change) {
    List<?> rows = change.apply(rows(table));
    if (rows.equals(rows(table))) {
      return this;
    }
    Map<String, List<?>> changed = new LinkedHashMap<>(tables);
    changed.put(table, rows);
    return new GraphRows(changed, table);
  }

  /** A damaged row that is refused is lost in silence, so that a read has to miss it. */
  void writeTo(GraphSink sink) {
    tables.forEach(
        (table, rows) -> {
          Consumer<Object> writer = writer(table, sink);
          for (Object row : rows) {
            try {
              writer.accept(row);
            } catch (SnbException e) {
              if (!table.equals(damagedTable)) {
                throw e;
              }
            }
          }
        });
  }

  private static Consumer<Object> writer(String table, GraphSink sink) {
    if (Vertex.class.isAssignableFrom(TABLES.get(table))) {
      return row -> sink.vertex((Vertex) row);
    }
    if (TABLES.get(table) == ListEntry.class) {
      BiConsumer<Long, String> list = table.equals(EMAILS) ? sink::email : sink::language;
      return row -> list.accept(((ListEntry) row).source(), ((ListEntry) row).text());
    }
    Relation relation = Relation.valueOf(table);
    return row -> {
      if (row instanceof DatedEdge edge) {
        sink.edge(relation, edge.source(), edge.target(), edge.date().toEpochMilli());
      } else if (row instanceof YearEdge edge) {
        sink.edge(relation, edge.source(), edge.target(), edge.year());
      } else if (row instanceof Edge edge) {
        sink.edge(relation, edge.source(), edge.target(), 0);
      }
    };
  }
}
