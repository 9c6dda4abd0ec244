package io.snbkit.jdbc.internal;

import io.snbkit.sdk.internal.RecordField;
import io.snbkit.sdk.internal.RecordShape;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Records as SQL sees them: a date is epoch milliseconds, and a list is an array. */
final class SqlValues {
  private SqlValues() {}

  static Object scalar(Object value) {
    return value instanceof Instant date ? date.toEpochMilli() : value;
  }

  /** The driver takes the SQL type from the array's class, so an empty one has a type too. */
  static Object array(RecordField field, List<?> values) {
    return switch (field.kind()) {
      case LONG -> values.stream().mapToLong(Long.class::cast).toArray();
      case INT -> values.stream().mapToInt(Integer.class::cast).toArray();
      default -> values.stream().map(String.class::cast).toArray(String[]::new);
    };
  }

  /**
   * Takes the columns in the order of the fields. A list of records is one array for each field.
   */
  static Object record(RecordShape shape, ResultSet row) throws SQLException {
    Object[] values = new Object[shape.fields().size()];
    int column = 1;
    for (int i = 0; i < values.length; i++) {
      RecordField field = shape.fields().get(i);
      if (field.kind() == RecordField.ValueKind.RECORD) {
        values[i] = records(field.shape(), row, column);
        column += field.shape().fields().size();
      } else {
        values[i] = field.isList() ? list(row, column) : value(field, row, column);
        column++;
      }
    }
    return shape.create(values);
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

  /** An aggregate over no rows is null. */
  private static List<Object> list(ResultSet row, int column) throws SQLException {
    Array array = row.getArray(column);
    return array == null ? List.of() : List.of((Object[]) array.getArray());
  }

  private static List<Object> records(RecordShape shape, ResultSet row, int firstColumn)
      throws SQLException {
    List<List<Object>> columns = new ArrayList<>();
    for (int i = 0; i < shape.fields().size(); i++) {
      columns.add(list(row, firstColumn + i));
    }
    return IntStream.range(0, columns.get(0).size())
        .mapToObj(at -> shape.create(columns.stream().map(column -> column.get(at)).toArray()))
        .toList();
  }
}
