package io.snbkit.jdbc.internal;

import io.snbkit.queries.statements.Statement;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.lang.reflect.Field;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The dialect of Hive's driver, which the user brings, and which reaches Spark's Thrift server. */
final class Hive extends StandardDialect {
  static final String SCHEME = "jdbc:hive2";

  private static final String WHERE_TO_GET_IT =
      ". Spark comes with Hive's driver: give 'SPARK_HOME/jars/*', which is the folder pyspark/jars"
          + " after 'pip install pyspark', or see examples/spark";
  // Spark's message starts with class names and may break its line there. It repeats its codes too.
  private static final Pattern PADDING =
      Pattern.compile(
          "\\A.*?Error running query: (?:\\[[\\w.]+] )?[\\w.$]+:\\s*| SQLSTATE: \\w{5}");

  Hive(String url, Map<String, String> settings) {
    super(url, settings, WHERE_TO_GET_IT);
  }

  /** Timestamps travel as text without a zone in both directions, and literals have escapes. */
  @Override
  public List<String> setUp() {
    return List.of(
        "SET spark.sql.session.timeZone=UTC", "SET spark.sql.parser.escapedStringLiterals=false");
  }

  @Override
  public Optional<String> withLiterals(Statement statement, List<Object> values) {
    return Optional.of(HiveLiterals.paste(statement, values));
  }

  /**
   * The driver takes no calendar. It parses a timestamp in this JVM's time zone, which moves one
   * that daylight saving time skips there. So this reads the server's text, if the driver keeps it.
   */
  @Override
  public @Nullable Object column(ResultSet rows, int column) throws SQLException {
    if (!(rows.getObject(column) instanceof Timestamp parsed)) {
      return super.column(rows, column);
    }
    return sentValue(rows.unwrap(ResultSet.class), column) instanceof String text
        ? LocalDateTime.parse(text.replace(' ', 'T'))
        : parsed.toLocalDateTime();
  }

  private static @Nullable Object sentValue(ResultSet rows, int column) {
    try {
      Field row = rows.getClass().getSuperclass().getDeclaredField("row");
      return row.trySetAccessible() && row.get(rows) instanceof Object[] values
          ? values[column - 1]
          : null;
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }

  @Override
  public SnbException statementFailure(
      Connections connections, SQLException cause, Failures.Sent sent) {
    return connections.failure(withoutPadding(cause), sent);
  }

  static SQLException withoutPadding(SQLException failure) {
    String message = PADDING.matcher(String.valueOf(failure.getMessage())).replaceAll("");
    return new SQLException(message, failure.getSQLState(), failure);
  }

  @Override
  public TransactionInfo transactionInfo(Connection connection) {
    return new TransactionInfo(List.of(Isolation.NONE), true, false);
  }
}
