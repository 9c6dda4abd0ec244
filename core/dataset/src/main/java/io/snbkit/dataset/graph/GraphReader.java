package io.snbkit.dataset.graph;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.HeaderSearch;
import io.snbkit.files.csv.ParallelReader;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a graph in any layout. A relation or list is taken from the entity's file if that has its
 * column, and from its own file otherwise.
 */
public final class GraphReader {
  // These columns show in files that someone has joined from Spark's parts.
  private static final List<String> SPARK_COLUMNS = List.of("PartOfPlaceId", "LocationCityId");

  /** A table, and how one of its rows becomes elements of the graph's tables. */
  private record Step(
      CsvTable table, List<GraphTable> fills, BiConsumer<CsvRow, GraphSink> mapping) {}

  private final DatasetFolder folder;
  private @Nullable List<Step> steps;

  public GraphReader(DatasetFolder folder) {
    this.folder = folder;
  }

  public Layout layout() {
    CsvTable persons = tables(EntityTable.PERSON).get(0);
    boolean lists = persons.has(ListTable.EMAIL.column);
    boolean keys = persons.has(RelationTable.of(Relation.PERSON_IS_LOCATED_IN_PLACE).foreignKey());
    return Arrays.stream(Layout.values())
        .filter(layout -> layout.hasListColumns() == lists && layout.hasForeignKeys() == keys)
        .findFirst()
        .orElseThrow();
  }

  /**
   * Finds every file before it reads any, so that a missing one shows at once. The progress hears
   * of the end of each file.
   */
  public void read(GraphSink sink, Progress progress) {
    read(steps(), sink, progress);
  }

  /** Reads the files that hold one table. The sink may also get others that share those files. */
  public void read(GraphTable table, GraphSink sink, Progress progress) {
    read(steps().stream().filter(step -> step.fills().contains(table)).toList(), sink, progress);
  }

  private static void read(List<Step> steps, GraphSink sink, Progress progress) {
    try (ParallelReader<GraphSink> reader = new ParallelReader<>(sink, ElementBuffer::new)) {
      for (int i = 0; i < steps.size(); i++) {
        reader.read(steps.get(i).table(), steps.get(i).mapping());
        progress.update("Loading files", i + 1, steps.size());
      }
    }
  }

  /** Lists the files that {@link #read} reads. */
  public List<Path> files() {
    return steps().stream().map(step -> step.table().path()).distinct().toList();
  }

  /** Lists the parts that hold a table. Those of a {@link VertexColumn} may be its vertices'. */
  public List<CsvTable> parts(GraphTable table) {
    return steps().stream().filter(step -> step.fills().contains(table)).map(Step::table).toList();
  }

  /** Tells whether the relation or list is read from its vertices' file. */
  public boolean hasColumn(GraphTable vertices, VertexColumn column) {
    return parts(column.table()).get(0).path().equals(parts(vertices).get(0).path());
  }

  /** Reads the files' headers once, since a reader may be asked for one table after another. */
  private List<Step> steps() {
    if (steps == null) {
      steps = findSteps();
    }
    return steps;
  }

  private List<Step> findSteps() {
    List<Step> steps = new ArrayList<>();
    List<Step> afterVertices = new ArrayList<>();
    Set<Relation> inOwnFile = EnumSet.allOf(Relation.class);
    for (EntityTable entity : EntityTable.values()) {
      List<CsvTable> tables = tables(entity);
      List<Relation> keys = RelationTable.foreignKeysOf(entity);
      boolean merged =
          keys.stream().anyMatch(key -> tables.get(0).has(RelationTable.of(key).foreignKey()));
      for (CsvTable table : tables) {
        steps.add(
            new Step(
                table,
                List.of(GraphTable.of(entity.vertexClass())),
                (row, to) -> to.vertex(entity.read(row))));
        if (merged) {
          keys.forEach(inOwnFile::remove);
          afterVertices.add(foreignKeys(table, keys));
        }
      }
    }
    steps.addAll(afterVertices);
    for (Relation relation : inOwnFile) {
      RelationTable format = RelationTable.of(relation);
      for (CsvTable table : tables(format)) {
        steps.add(
            new Step(
                table,
                List.of(GraphTable.of(relation)),
                (row, sink) ->
                    sink.edge(relation, row.longValue(0), row.longValue(1), format.value(row))));
      }
    }
    addLists(steps);
    return steps;
  }

  /** Reads one kind of vertex, and nothing else. */
  public <V extends Vertex> void readVertices(Class<V> kind, Consumer<V> sink) {
    EntityTable entity = EntityTable.of(kind);
    for (CsvTable table : tables(entity)) {
      table.forEach(row -> sink.accept(kind.cast(entity.read(row))));
    }
  }

  private void addLists(List<Step> steps) {
    List<CsvTable> persons = tables(EntityTable.PERSON);
    boolean composite =
        Arrays.stream(ListTable.values()).anyMatch(list -> persons.get(0).has(list.column));
    for (ListTable list : ListTable.values()) {
      List<String> columns = composite ? List.of("id", list.column) : list.columns();
      for (CsvTable table :
          composite
              ? persons
              : tables(EntityTable.PERSON, list.fileName, columns, ColumnNames.of(list))) {
        steps.add(
            new Step(
                table.select(columns),
                List.of(GraphTable.named(list.fileName).orElseThrow()),
                (row, sink) ->
                    TextValues.list(row.text(1))
                        .forEach(value -> list.send(row.longValue(0), value, sink))));
      }
    }
  }

  private static Step foreignKeys(CsvTable table, List<Relation> keys) {
    List<RelationTable> formats = keys.stream().map(RelationTable::of).toList();
    List<String> columns =
        Stream.concat(formats.stream().map(RelationTable::foreignKey), Stream.of("id")).toList();
    return new Step(
        table.select(columns),
        keys.stream().map(GraphTable::of).toList(),
        (row, sink) -> {
          long id = row.longValue(keys.size());
          for (int i = 0; i < keys.size(); i++) {
            if (!row.text(i).isBlank()) {
              boolean reversed = formats.get(i).keyIsInTarget();
              long other = row.longValue(i);
              sink.edge(keys.get(i), reversed ? other : id, reversed ? id : other, 0);
            }
          }
        });
  }

  List<CsvTable> tables(RelationTable relation) {
    return tables(
        relation.source(), relation.fileName(), relation.columns(), ColumnNames.of(relation));
  }

  List<CsvTable> tables(EntityTable entity) {
    List<CsvTable> tables =
        tables(entity, entity.fileName(), entity.columns(), ColumnNames.of(entity));
    CsvTable first = tables.get(0);
    if (SPARK_COLUMNS.stream().anyMatch(first::has)) {
      throw new InvalidArgumentException(
          OtherWorkloads.belongsTo(first.path(), OtherWorkloads.SPARK));
    }
    return tables;
  }

  private List<CsvTable> tables(
      EntityTable owner, String name, List<String> columns, ColumnNames names) {
    HeaderSearch search = new HeaderSearch(columns, names, GraphReader::isGraphFile);
    return folder.parts(owner.folder(), name).stream().map(search::open).toList();
  }

  private static boolean isGraphFile(Path file) {
    return Folders.plainName(file).endsWith(".csv") && !StreamNames.isStreamOfDataset(file);
  }
}
