package io.snbkit.dataset.graph;

import static io.snbkit.dataset.graph.TableParts.distinct;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.ParallelReader;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a graph in any layout. A relation or list is taken from the entity's file if that has its
 * column, and from its own file otherwise.
 */
public final class GraphReader {
  /** A table, and how one of its rows becomes elements of the graph's tables. */
  private record Step(CsvTable table, List<GraphTable> fills, Mapping mapping) {}

  /** It may skip a row none of whose ids is wanted, and so spare the parsing of the rest. */
  private interface Mapping {
    void send(CsvRow row, LongPredicate wanted, GraphSink sink);
  }

  private static final String STEP = "Loading files";

  private final DatasetFolder folder;
  private final TableParts parts;
  private @Nullable List<Step> steps;

  public GraphReader(DatasetFolder folder) {
    this.folder = folder;
    parts = new TableParts(folder);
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
   * of the end of each file, and hears the same again now and then within a large one.
   */
  public void read(GraphSink sink, Progress progress) {
    try {
      read(steps(), id -> true, sink, progress);
    } catch (InvalidArgumentException e) {
      boolean ofAnId =
          e.getCause() instanceof AlreadyExistsException
              || e.getCause() instanceof NotFoundException;
      throw ofAnId ? GraphFaults.first(folder, progress).orElse(e) : e;
    }
  }

  /** Reads the files that hold one table. The sink may also get others that share those files. */
  public void read(GraphTable table, GraphSink sink, Progress progress) {
    read(table, id -> true, sink, progress);
  }

  /**
   * Reads at least those rows of a table that have a wanted id, as their own or at either end.
   * Several threads test ids at once.
   */
  public void read(GraphTable table, LongPredicate wanted, GraphSink sink, Progress progress) {
    read(filling(table, steps()), wanted, sink, progress);
  }

  private static void read(
      List<Step> steps, LongPredicate wanted, GraphSink sink, Progress progress) {
    try (ParallelReader<GraphSink> reader = new ParallelReader<>(sink, ElementBuffer::new)) {
      for (int i = 0; i < steps.size(); i++) {
        Step step = steps.get(i);
        int done = i;
        reader.read(
            step.table(),
            (row, to) -> step.mapping().send(row, wanted, to),
            () -> progress.update(STEP, done, steps.size()));
        progress.update(STEP, i + 1, steps.size());
      }
    }
  }

  /** Lists the files that {@link #read} reads. */
  public List<Path> files() {
    return findSteps().stream().map(step -> step.table().path()).distinct().toList();
  }

  /** Lists the parts that hold a table. Those of a {@link VertexColumn} may be its vertices'. */
  public List<CsvTable> parts(GraphTable table) {
    return filling(table, steps()).stream().map(Step::table).toList();
  }

  /** Tells whether the relation or list is read from its vertices' file. */
  public boolean hasColumn(GraphTable vertices, VertexColumn column) {
    return parts(column.table()).get(0).path().equals(parts(vertices).get(0).path());
  }

  /** Reads the files' headers once, since a reader may be asked for one table after another. */
  private List<Step> steps() {
    if (steps == null) {
      steps = withFriendshipsOnce(findSteps());
    }
    return steps;
  }

  private List<Step> findSteps() {
    List<Step> steps = new ArrayList<>();
    List<Step> afterVertices = new ArrayList<>();
    Set<Relation> inOwnFile = EnumSet.allOf(Relation.class);
    // The persons' header tells best which Datagen has written the graph.
    if (folder.has(EntityTable.PERSON.fileName())) {
      tables(EntityTable.PERSON);
    }
    for (EntityTable entity : EntityTable.values()) {
      List<CsvTable> tables = distinct(tables(entity));
      List<Relation> keys = keysIn(tables, entity);
      keys.forEach(inOwnFile::remove);
      for (CsvTable table : tables) {
        steps.add(
            new Step(
                table,
                List.of(GraphTable.of(entity.vertexClass())),
                (row, wanted, to) -> {
                  if (wanted.test(row.longValue(0))) {
                    to.vertex(entity.read(row));
                  }
                }));
        if (!keys.isEmpty()) {
          afterVertices.add(foreignKeys(table, keys));
        }
      }
    }
    steps.addAll(afterVertices);
    for (Relation relation : inOwnFile) {
      RelationTable format = RelationTable.of(relation);
      for (CsvTable table : distinct(tables(format))) {
        steps.add(
            new Step(
                table,
                List.of(GraphTable.of(relation)),
                (row, wanted, sink) -> {
                  long source = row.longValue(0);
                  long target = row.longValue(1);
                  if (wanted.test(source) || wanted.test(target)) {
                    sink.edge(relation, source, target, format.value(row));
                  }
                }));
      }
    }
    addLists(steps);
    return steps;
  }

  private List<Relation> keysIn(List<CsvTable> vertices, EntityTable entity) {
    List<Relation> keys = RelationTable.foreignKeysOf(entity);
    List<String> columns = keys.stream().map(key -> RelationTable.of(key).foreignKey()).toList();
    return keys.stream()
        .filter(
            key -> {
              RelationTable format = RelationTable.of(key);
              return parts.isColumn(vertices, format.foreignKey(), format.fileName(), columns);
            })
        .toList();
  }

  /** Leaves out one direction of the friendships, if the files have them all in both. */
  private static List<Step> withFriendshipsOnce(List<Step> steps) {
    List<Step> friendships = filling(GraphTable.of(Relation.PERSON_KNOWS_PERSON), steps);
    MirroredFriendships mirrored = new MirroredFriendships();
    read(friendships, id -> true, mirrored, Progress.NONE);
    return steps.stream()
        .map(
            step ->
                mirrored.found() && friendships.contains(step)
                    ? new Step(
                        step.table().without(row -> row.longValue(0) > row.longValue(1)),
                        step.fills(),
                        step.mapping())
                    : step)
        .toList();
  }

  private static List<Step> filling(GraphTable table, List<Step> steps) {
    return steps.stream().filter(step -> step.fills().contains(table)).toList();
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
    List<String> both = Arrays.stream(ListTable.values()).map(list -> list.column).toList();
    for (ListTable list : ListTable.values()) {
      boolean composite = parts.isColumn(persons, list.column, list.fileName, both);
      List<String> columns = composite ? List.of("id", list.column) : list.columns();
      for (CsvTable table : composite ? persons : distinct(parts.of(list))) {
        steps.add(
            new Step(
                table.select(columns),
                List.of(GraphTable.named(list.fileName).orElseThrow()),
                (row, wanted, sink) ->
                    (composite ? TextValues.textList(row.text(1)) : TextValues.list(row.text(1)))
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
        (row, wanted, sink) -> {
          long id = row.longValue(keys.size());
          for (int i = 0; i < keys.size(); i++) {
            if (!row.isBlank(i)) {
              boolean reversed = formats.get(i).keyIsInTarget();
              long other = row.longValue(i);
              if (wanted.test(id) || wanted.test(other)) {
                sink.edge(keys.get(i), reversed ? other : id, reversed ? id : other, 0);
              }
            }
          }
        });
  }

  List<CsvTable> tables(RelationTable relation) {
    return parts.of(relation);
  }

  List<CsvTable> tables(EntityTable entity) {
    return parts.of(entity);
  }
}
