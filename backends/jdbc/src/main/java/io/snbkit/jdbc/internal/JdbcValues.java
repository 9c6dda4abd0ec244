package io.snbkit.jdbc.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.TypedList;
import io.snbkit.sdk.spi.RecordField;
import java.sql.Clob;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Struct;
import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Converts between plain values and JDBC's, so that no date depends on the JVM's time zone. */
final class JdbcValues {
  @FunctionalInterface
  interface ColumnReader {
    @Nullable Object read(ResultSet rows, int column) throws SQLException;
  }

  private JdbcValues() {}

  static void bind(
      PreparedStatement prepared, Statement statement, List<Object> values, Dialect dialect)
      throws SQLException {
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      if (value instanceof TypedList list) {
        value = array(prepared, statement, statement.placeholders().get(i), list, dialect);
      } else if (value instanceof OffsetDateTime date) {
        value = date.toLocalDateTime();
      }
      prepared.setObject(i + 1, value);
    }
  }

  private static Object array(
      PreparedStatement prepared, Statement statement, String name, TypedList list, Dialect dialect)
      throws SQLException {
    if (list.kind() == RecordField.ValueKind.RECORD) {
      throw statement.refusal(
          "%1$s is a list of records, which JDBC cannot bind; name one field of it, as in %1$s.FIELD"
              .formatted(name));
    }
    try {
      return dialect.array(prepared.getConnection(), list);
    } catch (SQLFeatureNotSupportedException e) {
      throw statement.refusal(
          "this JDBC driver has no arrays for %s; set lists=json or lists=text, or name one element, such as tagId"
              .formatted(name));
    }
  }

  static List<List<?>> rows(ResultSet rows) throws SQLException {
    return rows(rows, JdbcValues::column);
  }

  static List<List<?>> rows(ResultSet rows, ColumnReader reader) throws SQLException {
    int columns = rows.getMetaData().getColumnCount();
    List<List<?>> found = new ArrayList<>();
    while (rows.next()) {
      @Nullable Object[] row = new Object[columns];
      for (int i = 0; i < columns; i++) {
        row[i] = reader.read(rows, i + 1);
      }
      found.add(Arrays.asList(row));
    }
    return found;
  }

  /** Returns a plain value for a column of the current row, which counts from 1. */
  static @Nullable Object column(ResultSet rows, int column) throws SQLException {
    Object value = rows.getObject(column);
    return value instanceof Timestamp ? rows.getTimestamp(column, utc()).toInstant() : plain(value);
  }

  /** A driver takes a timestamp that has no zone of its own to be in this calendar's. */
  private static Calendar utc() {
    return new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
  }

  private static @Nullable Object plain(@Nullable Object value) throws SQLException {
    if (value == null || value instanceof Number || value instanceof String) {
      return value;
    }
    if (value instanceof java.sql.Array array) {
      return plain(array.getArray());
    }
    if (value instanceof Struct structure) {
      return plain(structure.getAttributes());
    }
    // H2 returns a structure as a result of one row.
    if (value instanceof ResultSet nested) {
      List<List<?>> rows = rows(nested);
      return rows.size() == 1 ? rows.get(0) : rows;
    }
    if (value instanceof Object[] elements) {
      List<@Nullable Object> list = new ArrayList<>(elements.length);
      for (Object element : elements) {
        list.add(plain(element));
      }
      return list;
    }
    if (value instanceof Clob text) {
      return text.getSubString(1, Math.toIntExact(text.length()));
    }
    if (value instanceof byte[] bytes) {
      return new String(bytes, UTF_8);
    }
    if (value instanceof java.sql.Date day) {
      return day.toLocalDate();
    }
    boolean known =
        value instanceof Boolean
            || value instanceof List
            || value instanceof Map
            || value instanceof Temporal;
    // A driver's own types, such as JSON, show their value as their text.
    return known ? value : value.toString();
  }
}
