package io.snbkit.dataset.conversion;

import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.graph.VertexColumn;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.RowBytes;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds the values of to-one relations and lists, from their own files, to their vertices' rows.
 *
 * <p>Datagen writes those files in the order of the vertices, so the join first takes each value as
 * it comes. If that leaves a vertex or a value over, the caller has the values sorted and starts
 * again. Only then is such a leftover a fault of the data.
 */
final class ColumnJoin implements AutoCloseable {
  /** The values are not in the order of their vertices, or some are missing or surplus. */
  static final class OutOfStep extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final GraphReader input;
  private final GraphTable vertices;
  private final List<VertexColumn> columns;
  private final Path scratch;
  private final ToOneRule rule;
  private final boolean hasKeys;
  private final int[] bits;
  private final List<ValueSpool> spools = new ArrayList<>();
  private boolean sorted;
  private long row;
  private int found;

  ColumnJoin(GraphReader input, GraphTable vertices, List<VertexColumn> columns, Path scratch) {
    this.input = input;
    this.vertices = vertices;
    this.columns = columns;
    this.scratch = scratch;
    rule = new ToOneRule(vertices);
    bits = columns.stream().mapToInt(one -> 1 << VertexColumn.of(vertices).indexOf(one)).toArray();
    hasKeys = columns.stream().anyMatch(column -> !column.isList());
  }

  /** Reads the columns' own files. */
  void collect(TableReader reader) {
    for (VertexColumn column : columns) {
      ValueSpool spool = new ValueSpool(scratch);
      spools.add(spool);
      int owner = column.ownerIndex();
      reader.counter.start("Reading " + column.table().name());
      reader.read(
          input.parts(column.table()),
          (edge, pieces) -> {
            if (column.isList()) {
              if (edge.text(1).isEmpty()) {
                return;
              }
              edge.copyText(1, pieces.bytes);
            } else {
              edge.copyLong(1 - owner, pieces.bytes);
            }
            pieces.send(spool, edge.longValue(owner));
          });
      spool.rewind();
    }
  }

  int indexOf(VertexColumn column) {
    return columns.indexOf(column);
  }

  /** Adds the current vertex's values of the column with this index. */
  void append(int column, long id, RowBytes out) {
    long key = sorted ? row : id;
    for (ValueSpool values = spools.get(column);
        values.hasValue() && values.key() == key;
        values.advance()) {
      if ((found & bits[column]) != 0) {
        requireList(columns.get(column), id);
        out.add(';');
      }
      values.copyValueTo(out);
      found |= bits[column];
    }
  }

  /** Goes on to the next vertex. {@code given} is the {@link ToOneRule}'s mask of its own row. */
  void endRow(long id, int given) {
    int present = found | given;
    found = 0;
    row++;
    if (hasKeys && !rule.accepts(present)) {
      String problem = rule.problem(id, present, columns);
      throw sorted ? TableReader.refuse(input.parts(vertices), 0, id, 1, problem) : new OutOfStep();
    }
  }

  private void requireList(VertexColumn column, long id) {
    if (!column.isList()) {
      throw refuseValue(column, id, 2, "has a second row here, but can have only one; keep one");
    }
  }

  /** Follows the last vertex. */
  void requireNoneLeft() {
    if (spools.stream().anyMatch(ValueSpool::hasValue)) {
      throw new OutOfStep();
    }
  }

  /** Brings the values into the order of the vertices, and starts again at the first vertex. */
  void sort(TableReader reader) {
    List<CsvTable> parts = input.parts(vertices);
    try (ValueSpool ids = new ValueSpool(scratch)) {
      reader.counter.start("Reading the ids of " + vertices.name());
      reader.read(parts, (vertex, pieces) -> pieces.send(ids, vertex.longValue(0)));
      try (VertexOrder order = new VertexOrder(scratch, ids.size(), reader.counter)) {
        order.index(ids);
        for (int i = 0; i < columns.size(); i++) {
          VertexColumn column = columns.get(i);
          reader.counter.start("Sorting " + column.table().name());
          try (ValueSpool values = spools.set(i, new ValueSpool(scratch))) {
            order.sort(
                values,
                spools.get(i),
                id -> TableReader.refuse(parts, 0, id, 2, about(id, "has a second row; keep one")),
                id -> refuseValue(column, id, 1, "does not exist; restore it, or remove this row"));
          }
          spools.get(i).rewind();
        }
      }
    }
    sorted = true;
    row = 0;
  }

  private InvalidArgumentException refuseValue(
      VertexColumn column, long id, int occurrence, String problem) {
    return TableReader.refuse(
        input.parts(column.table()), column.ownerIndex(), id, occurrence, about(id, problem));
  }

  private String about(long id, String problem) {
    return "%s %s %s".formatted(vertices.name(), id, problem);
  }

  @Override
  public void close() {
    spools.forEach(ValueSpool::close);
  }
}
