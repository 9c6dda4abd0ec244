package io.snbkit.jdbc.internal;

import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordSchema;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Converts between records and SQL values: a date is epoch milliseconds, and a list an array. */
final class SqlValues {
  private SqlValues() {}

  static Object scalar(Object value) {
    return value instanceof Instant date ? date.toEpochMilli() : value;
  }

  /** Builds a typed array, whose class tells the driver the SQL type even if it is empty. */
  static Object array(RecordField field, List<?> values) {
    return switch (field.kind()) {
      case LONG -> values.stream().mapToLong(Long.class::cast).toArray();
      case INT -> values.stream().mapToInt(Integer.class::cast).toArray();
      default -> values.stream().map(String.class::cast).toArray(String[]::new);
    };
  }

  /** Reads the columns in the fields' order. A list of records has one array for each field. */
  static Object record(RecordSchema schema, ResultSet row) throws SQLException {
    Object[] values = new Object[schema.fields().size()];
    int column = 1;
    for (int i = 0; i < values.length; i++) {
      RecordField field = schema.fields().get(i);
      if (field.kind() == RecordField.ValueKind.RECORD) {
        values[i] = records(field.schema(), row, column);
        column += field.schema().fields().size();
      } else {
        values[i] = field.isList() ? list(row, column) : value(field, row, column);
        column++;
      }
    }
    return schema.create(values);
  }

  private static Object value(RecordField field, ResultSet row, int column) throws SQLException {
    return switch (field.kind()) {
      case LONG -> row.getLong(column);
      case INT -> row.getInt(column);
      case DOUBLE -> row.getDouble(column);
      case BOOLEAN -> row.getBoolean(column);
      case DATE -> Instant.ofEpochMilli(row.getLong(column));
      case TEXT, RECORD -> row.getString(column);
    };
  }

  /** Reads an array as a list. An aggregate over no rows is null, and becomes an empty list. */
  private static List<Object> list(ResultSet row, int column) throws SQLException {
    Array array = row.getArray(column);
    return array == null ? List.of() : List.of((Object[]) array.getArray());
  }

  private static List<Object> records(RecordSchema schema, ResultSet row, int firstColumn)
      throws SQLException {
    List<List<Object>> columns = new ArrayList<>();
    for (int i = 0; i < schema.fields().size(); i++) {
      columns.add(list(row, firstColumn + i));
    }
    return IntStream.range(0, columns.get(0).size())
        .mapToObj(at -> schema.create(columns.stream().map(column -> column.get(at)).toArray()))
        .toList();
  }
}
