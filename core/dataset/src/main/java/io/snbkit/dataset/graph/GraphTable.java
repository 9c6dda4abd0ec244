package io.snbkit.dataset.graph;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordField.ValueKind;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.text.EnumNames;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One of a graph's 33 tables, which are the same in any layout. Each is named as Datagen's file in
 * the CsvBasic layout, such as {@code person} or {@code comment_hasTag_tag}.
 */
public record GraphTable(String name, List<Column> columns) {
  /** A column, whose values are a {@code Long}, an {@code Integer}, a text or an instant. */
  public record Column(String name, ValueKind kind) {}

  private static final Map<EntityTable, GraphTable> VERTICES = new EnumMap<>(EntityTable.class);
  private static final Map<Relation, GraphTable> EDGES = new EnumMap<>(Relation.class);

  static {
    for (EntityTable entity : EntityTable.values()) {
      VERTICES.put(entity, describe(entity));
    }
    for (Relation relation : Relation.values()) {
      EDGES.put(relation, describe(RelationTable.of(relation)));
    }
  }

  public static final GraphTable EMAILS = describe(ListTable.EMAIL);
  public static final GraphTable LANGUAGES = describe(ListTable.LANGUAGE);

  /** The tables of the vertices come first, then those of the edges, and then the two lists. */
  public static final List<GraphTable> ALL =
      Stream.of(VERTICES.values(), EDGES.values(), List.of(EMAILS, LANGUAGES))
          .flatMap(Collection::stream)
          .toList();

  private static GraphTable describe(EntityTable entity) {
    List<RecordField> fields = RecordSchema.of(entity.vertexClass()).fields();
    return new GraphTable(
        entity.fileName(),
        IntStream.range(0, fields.size())
            .mapToObj(at -> new Column(entity.columns().get(at), kindOf(fields.get(at))))
            .toList());
  }

  private static ValueKind kindOf(RecordField field) {
    return field.valueClass().isEnum() ? ValueKind.TEXT : field.kind();
  }

  private static GraphTable describe(RelationTable relation) {
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("sourceId", ValueKind.LONG));
    columns.add(new Column("targetId", ValueKind.LONG));
    if (!relation.valueColumn().isEmpty()) {
      ValueKind kind = relation.valueIsDate() ? ValueKind.DATE : ValueKind.INT;
      columns.add(new Column(relation.valueColumn(), kind));
    }
    return new GraphTable(relation.fileName(), List.copyOf(columns));
  }

  private static GraphTable describe(ListTable list) {
    return new GraphTable(
        list.fileName,
        List.of(new Column("personId", ValueKind.LONG), new Column(list.column, ValueKind.TEXT)));
  }

  /** Finds a table by its name, in any letter case. */
  public static Optional<GraphTable> named(String name) {
    return ALL.stream().filter(table -> table.name.equalsIgnoreCase(name)).findFirst();
  }

  public static GraphTable of(Vertex vertex) {
    return of(vertex.getClass());
  }

  public static GraphTable of(Class<? extends Vertex> kind) {
    return requireNonNull(VERTICES.get(EntityTable.of(kind)));
  }

  public static GraphTable of(Relation relation) {
    return requireNonNull(EDGES.get(relation));
  }

  /** Returns a sink that hands on each element as a row of its table. */
  public static GraphSink asRows(BiConsumer<GraphTable, List<Object>> rows) {
    return new GraphSink() {
      @Override
      public void vertex(Vertex vertex) {
        List<Object> row = new ArrayList<>(TextValues.values(vertex));
        row.replaceAll(value -> value instanceof Enum<?> type ? EnumNames.id(type) : value);
        rows.accept(of(vertex), row);
      }

      @Override
      public void edge(Relation relation, long sourceId, long targetId, long value) {
        GraphTable table = of(relation);
        if (table.columns.size() == 2) {
          rows.accept(table, List.of(sourceId, targetId));
        } else if (table.columns.get(2).kind() == ValueKind.DATE) {
          rows.accept(table, List.of(sourceId, targetId, Instant.ofEpochMilli(value)));
        } else {
          rows.accept(table, List.of(sourceId, targetId, Math.toIntExact(value)));
        }
      }

      @Override
      public void email(long personId, String address) {
        rows.accept(EMAILS, List.of(personId, address));
      }

      @Override
      public void language(long personId, String language) {
        rows.accept(LANGUAGES, List.of(personId, language));
      }
    };
  }
}
