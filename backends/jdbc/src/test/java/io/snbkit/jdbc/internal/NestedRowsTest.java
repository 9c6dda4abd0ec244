package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import javax.sql.rowset.CachedRowSet;
import javax.sql.rowset.RowSetMetaDataImpl;
import javax.sql.rowset.RowSetProvider;
import org.junit.jupiter.api.Test;

class NestedRowsTest {
  private static ResultSet oneRow(Object... values) throws SQLException {
    RowSetMetaDataImpl columns = new RowSetMetaDataImpl();
    columns.setColumnCount(values.length);
    CachedRowSet rows = RowSetProvider.newFactory().createCachedRowSet();
    rows.setMetaData(columns);
    rows.moveToInsertRow();
    for (int i = 0; i < values.length; i++) {
      columns.setColumnType(i + 1, Types.JAVA_OBJECT);
      rows.updateObject(i + 1, values[i]);
    }
    rows.insertRow();
    rows.moveToCurrentRow();
    rows.beforeFirst();
    return rows;
  }

  @Test
  void aStructureThatComesAsAResultIsTheListOfItsValues() throws SQLException {
    Object[] array = {oneRow("MIT", 2001)};

    assertThat(JdbcValues.rows(oneRow(7, array)))
        .isEqualTo(List.of(List.of(7, List.of(List.of("MIT", 2001)))));
  }
}
