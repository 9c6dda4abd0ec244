package io.snbkit.workload.custom;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads from a graph's files the persons, forums and messages that a mix draws its keys from. */
final class GraphKeys implements AutoCloseable {
  /** New ids begin far above Datagen's, and stay where every JSON parser reads them exactly. */
  private static final long FIRST_NEW_ID = 1L << 52;

  private static final long NEW_IDS = 1L << 50;
  private static final int ROWS_PER_UPDATE = 1 << 16;
  private static final String STEP = "Reading the keys, rows";

  private final Dataset dataset;
  private final GraphReader files;
  private final Progress progress;
  private final Map<VertexKey.Kind, KeyTable> tables = new EnumMap<>(VertexKey.Kind.class);
  private long nextId = FIRST_NEW_ID;
  private long rows;

  GraphKeys(Dataset dataset, Progress progress) {
    this.dataset = dataset;
    this.progress = progress;
    files = new GraphReader(DatasetFolder.find(dataset.folder()));
  }

  /** Reads only the kinds of vertex that these types refer to. */
  void read(Set<OperationType> types, boolean byDate, Path scratch) {
    for (OperationType type : types) {
      for (VertexKey.Kind kind : kindsOf(type)) {
        if (!tables.containsKey(kind)) {
          tables.put(kind, new KeyTable(scratch));
          read(kind, byDate);
        }
        // Some types take two different persons.
        if (table(kind).loaded() < (kind == VertexKey.Kind.PERSON ? 2 : 1)) {
          throw new InvalidArgumentException(
              "%s has too few %ss for %s; leave that type out, or use another data set"
                  .formatted(dataset.folder(), EnumNames.id(kind), type));
        }
      }
    }
  }

  private static List<VertexKey.Kind> kindsOf(OperationType type) {
    return switch (type) {
      case IS4, IS5, IS6, IS7 -> List.of(VertexKey.Kind.MESSAGE);
      case IU2, IU3, IU7 -> List.of(VertexKey.Kind.PERSON, VertexKey.Kind.MESSAGE);
      case IU4, IU5 -> List.of(VertexKey.Kind.PERSON, VertexKey.Kind.FORUM);
      // A new post's id must not be one of the graph's messages.
      case IU6 -> List.of(VertexKey.Kind.values());
      default -> List.of(VertexKey.Kind.PERSON);
    };
  }

  private void read(VertexKey.Kind kind, boolean byDate) {
    KeyTable table = table(kind);
    List<Class<? extends Vertex>> classes =
        switch (kind) {
          case PERSON -> List.of(Vertex.Person.class);
          case FORUM -> List.of(Vertex.Forum.class);
          case MESSAGE -> List.of(Vertex.Post.class, Vertex.Comment.class);
        };
    for (Class<? extends Vertex> vertices : classes) {
      for (CsvTable part : files.parts(GraphTable.of(vertices))) {
        scan(
            part.select(List.of("id", "creationDate")),
            row -> {
              long id = row.longValue(0);
              long created = byDate ? row.date(1).toEpochMilli() : 0;
              table.add(id, created, vertices == Vertex.Comment.class);
              reserve(id);
            });
      }
    }
    progress.update(STEP, rows, rows);
    if (byDate) {
      String step = "Sorting the keys by date";
      table.sortByDate(() -> report(step, 0, 1));
      progress.update(step, 1, 1);
    }
    table.endGraph();
  }

  /** Passes on the rows of a relation, whose first two columns are the ids of its ends. */
  void readEdges(Relation relation, Consumer<CsvRow> sink) {
    files.parts(GraphTable.of(relation)).forEach(part -> scan(part, sink));
    progress.update(STEP, rows, rows);
  }

  private void scan(CsvTable part, Consumer<CsvRow> sink) {
    part.forEach(
        row -> {
          sink.accept(row);
          if (++rows % ROWS_PER_UPDATE == 0) {
            report(STEP, rows, Progress.UNKNOWN);
          }
        });
  }

  private void report(String step, long done, long total) {
    Futures.requireNotInterrupted();
    progress.update(step, done, total);
  }

  /** Keeps the new ids clear of one that is in use. */
  void reserve(long id) {
    if (id >= nextId && id < FIRST_NEW_ID + NEW_IDS) {
      nextId = id + 1;
    }
  }

  long newId() {
    return nextId++;
  }

  KeyTable table(VertexKey.Kind kind) {
    return requireNonNull(tables.get(kind));
  }

  /** Counts the graph's vertices that were read. */
  long count() {
    return tables.values().stream().mapToLong(KeyTable::loaded).sum();
  }

  @Override
  public void close() {
    tables.values().forEach(KeyTable::close);
  }
}
