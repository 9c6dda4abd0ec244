package io.snbkit.dataset.conversion;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.graph.GraphFormat;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.graph.VertexColumn;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.PipeFile;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Converts a vertex's row. Each of its {@link VertexColumn}s stays in the row, leaves for a file of
 * its own, or comes in through the join.
 */
final class VertexRows implements BiConsumer<CsvRow, RowPieces> {
  private final OwnColumns own;
  private final int firstExtra;
  private final List<VertexColumn> given;
  private final boolean keysGiven;
  private final ToOneRule rule;
  private final RowPieces.Receiver joinInto;
  private final RowPieces.Receiver joinIntoRoot;
  private final RowPieces.Receiver endOfRow;
  private final RowPieces.@Nullable Receiver[] ownFiles;

  /** The rows have the table's own columns, and then those of {@code given}. */
  VertexRows(
      GraphTable vertices,
      List<VertexColumn> given,
      GraphFormat format,
      ColumnJoin join,
      Function<GraphTable, PipeFile> files) {
    this.given = given;
    own = new OwnColumns(vertices, format);
    firstExtra = vertices.columns().size();
    keysGiven = given.stream().anyMatch(column -> !column.isList());
    rule = new ToOneRule(vertices);
    PipeFile file = files.apply(vertices);
    joinInto = joining(file, join, false);
    joinIntoRoot = joining(file, join, true);
    endOfRow = GraphConverter.rowsOf(file);
    ownFiles = new RowPieces.Receiver[given.size()];
    for (int i = 0; i < ownFiles.length; i++) {
      if (!given.get(i).isIn(format.layout())) {
        ownFiles[i] = GraphConverter.rowsOf(files.apply(given.get(i).table()));
      }
    }
  }

  private static RowPieces.Receiver joining(PipeFile file, ColumnJoin join, boolean mayBeRoot) {
    return (id, bytes, from, to) -> {
      file.bytes().add(bytes, from, to);
      join.append(id, mayBeRoot, file.bytes());
    };
  }

  @Override
  public void accept(CsvRow row, RowPieces pieces) {
    long id = row.longValue(0);
    boolean mayBeRoot = rule.mayBeRoot(row);
    // Keys stand before lists. So joined lists follow the keys that stay, and joined keys come
    // first.
    own.copy(row, pieces.bytes);
    keep(row, false, pieces);
    pieces.send(mayBeRoot ? joinIntoRoot : joinInto, id);
    keep(row, true, pieces);
    pieces.send(endOfRow, id);
    int present = 0;
    for (int i = 0; i < ownFiles.length; i++) {
      if (given.get(i).isList() || !row.isBlank(firstExtra + i)) {
        present |= 1 << i;
        if (ownFiles[i] != null) {
          split(row, i, pieces);
        }
      }
    }
    if (keysGiven && !rule.accepts(present, mayBeRoot)) {
      throw new InvalidArgumentException(
          rule.problem(id, present, column -> "the column " + column.name()));
    }
  }

  private void keep(CsvRow row, boolean lists, RowPieces pieces) {
    for (int i = 0; i < ownFiles.length; i++) {
      if (ownFiles[i] == null && given.get(i).isList() == lists) {
        pieces.bytes.add('|');
        if (lists) {
          List<String> entries = TextValues.textList(row.text(firstExtra + i));
          pieces.bytes.text(given.get(i).name(), TextValues.format(entries));
        } else if (!row.isBlank(firstExtra + i)) {
          row.copyLong(firstExtra + i, pieces.bytes);
        }
      }
    }
  }

  private void split(CsvRow row, int extra, RowPieces pieces) {
    VertexColumn column = given.get(extra);
    RowPieces.Receiver file = requireNonNull(ownFiles[extra]);
    int index = firstExtra + extra;
    if (column.isList()) {
      for (String value : TextValues.textList(row.text(index))) {
        row.copyLong(0, pieces.bytes);
        pieces.bytes.add('|');
        pieces.bytes.text(column.name(), value);
        pieces.send(file, 0);
      }
    } else {
      row.copyLong(column.ownerIndex() == 0 ? 0 : index, pieces.bytes);
      pieces.bytes.add('|');
      row.copyLong(column.ownerIndex() == 0 ? index : 0, pieces.bytes);
      pieces.send(file, 0);
    }
  }
}
