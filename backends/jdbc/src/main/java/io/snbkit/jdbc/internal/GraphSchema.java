package io.snbkit.jdbc.internal;

import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.queries.engine.StoredGraph;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.spi.Failures;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Knows the tables of the schema {@code snb}, and checks whether a database holds them. */
final class GraphSchema {
  /**
   * This is the version of the pack's {@code schema.sql}. A change needs a new one and a migration.
   */
  static final int VERSION = 1;

  static final String FORMAT_TABLE = "snbkit_format";

  private static final String UNDEFINED_TABLE = "42P01";
  private static final Pattern CREATE_TABLE = Pattern.compile("CREATE TABLE snb\\.(\\w+)");
  private static final Pattern STORED_COLUMN =
      Pattern.compile("[(,]\\s*(\\w+) (?:bigint|integer|boolean|text|date)\\b(?! GENERATED)");

  private GraphSchema() {}

  static List<String> tables() {
    return CREATE_TABLE
        .matcher(SqlFiles.text(SqlFiles.TABLES))
        .results()
        .map(table -> table.group(1))
        .toList();
  }

  /** Returns the columns of one of the {@link #tables} in order, without the generated ones. */
  static List<String> columns(String table) {
    return SqlFiles.statements(SqlFiles.TABLES).stream()
        .filter(statement -> statement.contains("CREATE TABLE snb." + table + " "))
        .flatMap(statement -> STORED_COLUMN.matcher(statement).results())
        .map(column -> column.group(1))
        .toList();
  }

  /** Returns whether a graph is loaded. A load is one transaction, so one table proves it. */
  static boolean exists(Connections connections) {
    String sql = "SELECT 1 WHERE to_regclass(?) IS NOT NULL";
    return !connections.call(on -> Sql.numbers(on, sql, "snb." + FORMAT_TABLE)).isEmpty();
  }

  /** Saves the fingerprint as a comment on a table, so that the format's tables stay unchanged. */
  static void saveFingerprint(Connection connection, GraphFingerprint graph) throws SQLException {
    // A comment takes no parameter, and a fingerprint has only letters, digits and hyphens.
    Sql.run(connection, "COMMENT ON TABLE snb.%s IS '%s'".formatted(FORMAT_TABLE, graph));
  }

  /** Returns nothing if no graph is loaded, or its load left no fingerprint. */
  static Optional<GraphFingerprint> fingerprint(Connection connection) throws SQLException {
    String sql = "SELECT coalesce(obj_description(to_regclass('snb.%s'), 'pg_class'), '')";
    List<String> comments = Sql.textsIfSupported(connection, sql.formatted(FORMAT_TABLE));
    return comments.stream().findFirst().flatMap(GraphFingerprint::parse);
  }

  /** Throws unless a load has finished there, in a format that this version reads. */
  static void require(Connections connections) {
    List<Long> versions;
    try (Connection connection = connections.open()) {
      versions = Sql.numbers(connection, "SELECT version FROM snb." + FORMAT_TABLE);
    } catch (SQLException e) {
      throw failure(connections, e, Failures.Sent.STATEMENT);
    }
    if (versions.isEmpty()) {
      throw StoredGraph.notLoaded(connections.address());
    }
    if (versions.get(0) != VERSION) {
      throw StoredGraph.otherVersion(connections.address(), versions.get(0), VERSION);
    }
  }

  /** Types the failure of a statement on the graph, which may be missing or closed to this user. */
  static SnbException failure(Connections connections, SQLException cause, Failures.Sent sent) {
    // Any other table that is missing is a mistake in a user's query.
    if (UNDEFINED_TABLE.equals(cause.getSQLState())
        && tables().stream()
            .anyMatch(
                table -> Postgres.reason(cause).matches("(?s).*\\bsnb\\." + table + "\\b.*"))) {
      return StoredGraph.notLoaded(connections.address());
    }
    return Postgres.isForbidden(cause)
        ? new UnauthenticatedException(
            "%s answered: %s; log in as the user who loaded the graph, or grant this one the schema snb and its tables"
                .formatted(connections.address(), Postgres.reason(cause)),
            cause)
        : connections.failure(cause, sent);
  }
}
