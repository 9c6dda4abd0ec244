package io.snbkit.dataset.conversion;

import io.snbkit.dataset.graph.GraphFormat;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.graph.VertexColumn;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.PipeFile;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Converts a vertex's row. Each of its {@link VertexColumn}s stays in the row, leaves for a file of
 * its own, or comes in through the join. Any thread may use it.
 */
final class VertexRows implements BiConsumer<CsvRow, RowPieces> {
  private final OwnColumns own;
  private final ToOneRule rule;
  private final boolean allKeysGiven;
  // This holds the index in the row of each of the vertex's columns, or -1.
  private final int[] indexes;
  private final List<BiConsumer<CsvRow, RowPieces>> joinsAndCopies = new ArrayList<>();
  private final List<BiConsumer<CsvRow, RowPieces>> splits = new ArrayList<>();
  // There is one for each mask of the relations that a row may satisfy by itself.
  private final RowPieces.Receiver[] endsOfRow;

  /** The rows have the table's own columns, and then those of {@code given}. */
  VertexRows(
      GraphTable vertices,
      List<VertexColumn> given,
      GraphFormat format,
      ColumnJoin join,
      Function<GraphTable, PipeFile> files) {
    List<VertexColumn> all = VertexColumn.of(vertices);
    own = new OwnColumns(vertices, format);
    rule = new ToOneRule(vertices);
    allKeysGiven = all.stream().allMatch(column -> column.isList() || given.contains(column));
    indexes = new int[all.size()];
    PipeFile file = files.apply(vertices);
    for (int i = 0; i < indexes.length; i++) {
      VertexColumn column = all.get(i);
      indexes[i] = given.contains(column) ? vertices.columns().size() + given.indexOf(column) : -1;
      if (column.isIn(format.layout())) {
        joinsAndCopies.add(indexes[i] < 0 ? joining(join, column, file) : copy(column, indexes[i]));
      } else if (indexes[i] >= 0) {
        splits.add(split(column, indexes[i], GraphConverter.rowsOf(files.apply(column.table()))));
      }
    }
    endsOfRow = new RowPieces.Receiver[ToOneRule.MASKS];
    Arrays.setAll(
        endsOfRow,
        present ->
            (id, bytes, from, to) -> {
              join.endRow(id, present);
              file.bytes().add(bytes, from, to);
              file.endRow();
            });
  }

  @Override
  public void accept(CsvRow row, RowPieces pieces) {
    long id = row.longValue(0);
    int present = rule.mayBeRoot(row) ? ToOneRule.ROOT : 0;
    for (int i = 0; i < indexes.length; i++) {
      present |= indexes[i] < 0 || row.isBlank(indexes[i]) ? 0 : 1 << i;
    }
    if (allKeysGiven && !rule.accepts(present)) {
      throw new InvalidArgumentException(rule.problem(id, present, List.of()));
    }
    own.copy(row, pieces.bytes);
    for (int i = 0; i < joinsAndCopies.size(); i++) {
      pieces.bytes.add('|');
      joinsAndCopies.get(i).accept(row, pieces);
    }
    pieces.send(endsOfRow[present], id);
    for (int i = 0; i < splits.size(); i++) {
      splits.get(i).accept(row, pieces);
    }
  }

  private static BiConsumer<CsvRow, RowPieces> joining(
      ColumnJoin join, VertexColumn column, PipeFile file) {
    int joined = join.indexOf(column);
    RowPieces.Receiver receiver =
        (id, bytes, from, to) -> {
          file.bytes().add(bytes, from, to);
          join.append(joined, id, file.bytes());
        };
    return (row, pieces) -> pieces.send(receiver, row.longValue(0));
  }

  private static BiConsumer<CsvRow, RowPieces> copy(VertexColumn column, int index) {
    return (row, pieces) -> {
      if (column.isList()) {
        pieces.bytes.text(column.name(), TextValues.format(TextValues.textList(row.text(index))));
      } else if (!row.isBlank(index)) {
        row.copyLong(index, pieces.bytes);
      }
    };
  }

  private static BiConsumer<CsvRow, RowPieces> split(
      VertexColumn column, int index, RowPieces.Receiver file) {
    return (row, pieces) -> {
      if (column.isList()) {
        for (String value : TextValues.textList(row.text(index))) {
          row.copyLong(0, pieces.bytes);
          pieces.bytes.add('|');
          pieces.bytes.text(column.name(), value);
          pieces.send(file, 0);
        }
      } else if (!row.isBlank(index)) {
        row.copyLong(column.ownerIndex() == 0 ? 0 : index, pieces.bytes);
        pieces.bytes.add('|');
        row.copyLong(column.ownerIndex() == 0 ? index : 0, pieces.bytes);
        pieces.send(file, 0);
      }
    };
  }
}
