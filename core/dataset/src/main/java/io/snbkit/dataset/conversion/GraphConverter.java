package io.snbkit.dataset.conversion;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphFormat;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.graph.OutputFiles;
import io.snbkit.dataset.graph.VertexColumn;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.PipeFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes a graph in another format, with one file for each table and the rows in their order. It
 * keeps no table in memory.
 */
public final class GraphConverter {
  /**
   * What was written.
   *
   * @param leftOut the input's columns that are no part of the benchmark's graph, by their table
   */
  public record Summary(int files, long rows, Map<String, Set<String>> leftOut) {}

  private final GraphReader input;
  private final Path network;
  private final GraphFormat format;
  private final TableReader reader;
  private final Map<String, Set<String>> leftOut = new LinkedHashMap<>();
  private long rows;

  private GraphConverter(GraphReader input, Path network, GraphFormat format, TableReader reader) {
    this.input = input;
    this.network = network;
    this.format = format;
    this.reader = reader;
  }

  /**
   * Writes {@code static} and {@code dynamic} into a folder, which also takes the scratch files.
   */
  public static Summary write(Dataset from, Path network, GraphFormat format, Progress progress) {
    GraphReader input = new GraphReader(DatasetFolder.find(from.folder()));
    try (TableReader reader = new TableReader(new RowCounter(progress))) {
      return new GraphConverter(input, network, format, reader).convert();
    }
  }

  private Summary convert() {
    TextFiles.createFolder(network);
    List<GraphTable> tables = new ArrayList<>(format.tables());
    for (GraphTable vertices : GraphTable.ALL) {
      for (VertexColumn column : VertexColumn.of(vertices)) {
        if (input.hasColumn(vertices, column)) {
          tables.remove(column.table());
        }
      }
    }
    for (int i = 0; i < tables.size(); i++) {
      GraphTable table = tables.get(i);
      String step = "Converting %s (%s of %s)".formatted(table.name(), i + 1, tables.size());
      if (VertexColumn.of(table).isEmpty()) {
        convertEdges(table, step);
      } else {
        convertVertices(table, step);
      }
    }
    reader.counter.finish();
    return new Summary(format.tables().size(), rows, leftOut);
  }

  private void convertEdges(GraphTable table, String step) {
    List<CsvTable> parts = noteLeftOut(table, input.parts(table));
    OwnColumns columns = new OwnColumns(table, format);
    reader.counter.start(step);
    try (OutputFiles files = new OutputFiles(network)) {
      PipeFile file = format.create(table, files);
      RowPieces.Receiver receiver = rowsOf(file);
      reader.read(
          parts,
          (row, pieces) -> {
            columns.copy(row, pieces.bytes);
            pieces.send(receiver, 0);
          });
      rows += file.rows() - 1;
    }
  }

  private void convertVertices(GraphTable vertices, String step) {
    List<VertexColumn> all = VertexColumn.of(vertices);
    List<VertexColumn> given = all.stream().filter(one -> input.hasColumn(vertices, one)).toList();
    List<VertexColumn> joined =
        format.columnsIn(vertices).stream().filter(one -> !given.contains(one)).toList();
    joined.forEach(column -> noteLeftOut(column.table(), input.parts(column.table())));
    try (ColumnJoin join = new ColumnJoin(input, vertices, joined, network)) {
      join.collect(reader);
      try {
        writeVertices(vertices, given, join, step);
      } catch (ColumnJoin.OutOfStep e) {
        join.sort(reader);
        writeVertices(vertices, given, join, step);
      }
    }
  }

  private void writeVertices(
      GraphTable vertices, List<VertexColumn> given, ColumnJoin join, String step) {
    List<String> columns =
        Stream.concat(
                vertices.columns().stream().map(GraphTable.Column::name),
                given.stream().map(VertexColumn::name))
            .toList();
    List<CsvTable> parts =
        noteLeftOut(
            vertices, input.parts(vertices).stream().map(part -> part.select(columns)).toList());
    reader.counter.start(step);
    try (OutputFiles files = new OutputFiles(network)) {
      List<PipeFile> created = new ArrayList<>();
      VertexRows mapping =
          new VertexRows(
              vertices,
              given,
              format,
              join,
              table -> {
                PipeFile file = format.create(table, files);
                created.add(file);
                return file;
              });
      reader.read(parts, mapping);
      join.requireNoneLeft();
      rows += created.stream().mapToLong(file -> file.rows() - 1).sum();
    }
  }

  private List<CsvTable> noteLeftOut(GraphTable table, List<CsvTable> parts) {
    for (CsvTable part : parts) {
      for (String column : part.otherColumns()) {
        leftOut.computeIfAbsent(table.name(), unused -> new LinkedHashSet<>()).add(column);
      }
    }
    return parts;
  }

  /** Returns a receiver for which each piece ends a row of the file. */
  static RowPieces.Receiver rowsOf(PipeFile file) {
    return (id, bytes, from, to) -> {
      file.bytes().add(bytes, from, to);
      file.endRow();
    };
  }
}
