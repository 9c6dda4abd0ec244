package io.snbkit.jdbc.internal;

import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.operation.Done;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Runs statements and queries on a connection. */
final class Sql {
  @FunctionalInterface
  interface Work<T> {
    T on(Connection connection) throws SQLException;
  }

  @FunctionalInterface
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private Sql() {}

  static Done run(Connection connection, String statement) throws SQLException {
    return run(connection, List.of(statement));
  }

  static Done run(Connection connection, List<String> statements) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    }
    return Done.INSTANCE;
  }

  static int update(Connection connection, String sql, Object... parameters) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, parameters);
      return statement.executeUpdate();
    }
  }

  static <T> List<T> query(
      Connection connection, String sql, RowReader<T> row, Object... parameters)
      throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, parameters);
      try (Cancellation.Registration unused = cancellable(statement);
          ResultSet rows = statement.executeQuery()) {
        List<T> found = new ArrayList<>();
        while (rows.next()) {
          found.add(row.read(rows));
        }
        return found;
      }
    }
  }

  static Cancellation.Registration cancellable(Statement statement) {
    return Cancellation.current().onRequest(() -> cancel(statement));
  }

  private static void cancel(Statement statement) {
    try {
      statement.cancel();
    } catch (SQLException e) {
      // The statement then runs to its end, which costs only time.
    }
  }

  /** Tells whether the driver lacks the method. Hive's says so only in the message. */
  static boolean isUnsupported(SQLException failure) {
    return failure instanceof SQLFeatureNotSupportedException
        || "Method not supported".equals(failure.getMessage());
  }

  static List<Long> numbers(Connection connection, String sql, Object... parameters)
      throws SQLException {
    return query(connection, sql, row -> row.getLong(1), parameters);
  }

  static List<String> texts(Connection connection, String sql, Object... parameters)
      throws SQLException {
    return query(connection, sql, row -> row.getString(1), parameters);
  }

  /** Returns whether the server accepts the statement. A lost connection is still an error. */
  static boolean works(Connection connection, String sql) throws SQLException {
    try {
      run(connection, sql);
      return true;
    } catch (SQLException e) {
      if (Connections.isLost(e)) {
        throw e;
      }
      return false;
    }
  }

  /** Returns the first column, or nothing if the server does not take the query. */
  static List<String> textsIfSupported(Connection connection, String sql) throws SQLException {
    try {
      return texts(connection, sql);
    } catch (SQLException e) {
      // These classes are an unsupported feature, and an unknown name or a missing right.
      if (!String.valueOf(e.getSQLState()).matches("(0A|42).*")) {
        throw e;
      }
      return List.of();
    }
  }

  /** Returns no rows if the server refuses the query for any reason but a lost connection. */
  static <T> List<T> queryIfAccepted(Connection connection, String sql, RowReader<T> row)
      throws SQLException {
    try {
      return query(connection, sql, row);
    } catch (SQLException e) {
      if (Connections.isLost(e)) {
        throw e;
      }
      return List.of();
    }
  }

  private static void bind(PreparedStatement statement, Object[] parameters) throws SQLException {
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
  }
}
