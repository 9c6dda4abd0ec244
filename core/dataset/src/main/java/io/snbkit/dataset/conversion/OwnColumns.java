package io.snbkit.dataset.conversion;

import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphFormat;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.RowBytes;
import java.util.Arrays;

/** Converts the columns that a table has in every layout. Any thread may use it. */
final class OwnColumns {
  private interface Cell {
    void copy(CsvRow row, RowBytes out);
  }

  private final Cell[] cells;

  OwnColumns(GraphTable table, GraphFormat format) {
    cells = new Cell[table.columns().size()];
    Arrays.setAll(cells, index -> cell(table, index, format));
  }

  private static Cell cell(GraphTable table, int index, GraphFormat format) {
    String name = table.columns().get(index).name();
    if (name.equals("type")) {
      return table.equals(GraphTable.of(Vertex.Place.class))
          ? (row, out) -> out.text(name, format.type(row.choice(index, Vertex.PlaceType.class)))
          : (row, out) ->
              out.text(name, format.type(row.choice(index, Vertex.OrganisationType.class)));
    }
    return switch (table.columns().get(index).kind()) {
      case LONG -> (row, out) -> row.copyLong(index, out);
      case INT -> (row, out) -> out.number(row.intValue(index));
      case DATE -> (row, out) -> format.date(name, row.date(index), out);
      default -> (row, out) -> row.copyText(index, out);
    };
  }

  void copy(CsvRow row, RowBytes out) {
    cells[0].copy(row, out);
    for (int i = 1; i < cells.length; i++) {
      out.add('|');
      cells[i].copy(row, out);
    }
  }
}
