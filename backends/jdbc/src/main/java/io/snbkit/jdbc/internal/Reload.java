package io.snbkit.jdbc.internal;

import static java.util.stream.Collectors.joining;

import io.snbkit.sdk.InvalidArgumentException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Empties a loaded graph for another load, inside that load's transaction.
 *
 * <p>The tables themselves stay, and with them whatever a user has attached: grants, policies,
 * statistics objects, storage options and views. Only what would slow or disturb the load is set
 * aside, and is put back from the catalog's own definition.
 */
final class Reload {
  /** For a database without a graph. */
  static final Reload NONE = new Reload(Set.of(), List.of(), List.of());

  // The names are those of load/reload-existing.sql.
  private static final Pattern CREATION =
      Pattern.compile(
          "CREATE (?:TABLE snb\\.|VIEW snb\\.|INDEX )(\\w+)"
              + "|ALTER TABLE snb\\.(\\w+ ADD (?:PRIMARY KEY|FOREIGN KEY \\(\\w+\\)))");

  private final Set<String> existing;
  private final List<String> indexes;
  private final List<String> rules;

  private Reload(Set<String> existing, List<String> indexes, List<String> rules) {
    this.existing = existing;
    this.indexes = indexes;
    this.rules = rules;
  }

  /**
   * Empties those tables of the graph.
   *
   * @throws InvalidArgumentException if that would delete or orphan data of a user's own
   */
  static Reload begin(Connection connection, String address, List<String> tables)
      throws SQLException {
    String all = tables.stream().map(table -> "snb." + table).collect(joining(", "));
    Sql.run(connection, List.of("LOCK TABLE " + all));
    List<String> obstacles = new ArrayList<>(catalog(connection, "obstacles", tables));
    for (String table : tables) {
      obstacles.addAll(changedColumns(connection, table));
    }
    if (!obstacles.isEmpty()) {
      throw new InvalidArgumentException(
          ("%s was left as it is, because a new graph has no place for %s; undo that first, drop"
                  + " the schema snb, or name another database")
              .formatted(address, String.join(", ", obstacles)));
    }
    Set<String> existing = Set.copyOf(catalog(connection, "existing", tables));
    // The foreign keys go first, since they depend on indexes.
    List<String> rules = setAside(connection, "rules", tables);
    List<String> indexes = setAside(connection, "indexes", tables);
    Sql.run(connection, List.of("TRUNCATE " + all));
    for (String table : tables) {
      if (GraphSchema.columns(table).contains("added")) {
        Sql.run(connection, List.of("ALTER TABLE snb." + table + " ALTER added SET DEFAULT false"));
      }
    }
    return new Reload(existing, indexes, rules);
  }

  /** A generated column may stay, because the server fills it again. */
  private static List<String> changedColumns(Connection connection, String table)
      throws SQLException {
    String sql =
        "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?) AND attnum > 0 AND NOT"
            + " attisdropped AND attgenerated = '' ORDER BY attnum";
    List<String> found = Sql.query(connection, sql, row -> row.getString(1), "snb." + table);
    List<String> expected = GraphSchema.columns(table);
    List<String> extra =
        found.stream()
            .filter(column -> !expected.contains(column))
            .map(column -> "the column snb.%s.%s".formatted(table, column))
            .toList();
    return extra.isEmpty() && !found.equals(expected)
        ? List.of("the changed columns of snb." + table)
        : extra;
  }

  private static List<String> catalog(Connection connection, String query, List<String> tables)
      throws SQLException {
    return catalog(connection, query, tables, row -> row.getString(1));
  }

  private static <T> List<T> catalog(
      Connection connection, String query, List<String> tables, Sql.Row<T> row)
      throws SQLException {
    String sql = SqlFiles.text("load/reload-tables") + " " + SqlFiles.text("load/reload-" + query);
    return Sql.query(connection, sql, row, String.join(",", tables));
  }

  /** Runs the statements that remove the objects, and returns those that restore them. */
  private static List<String> setAside(Connection connection, String query, List<String> tables)
      throws SQLException {
    record Removal(String remove, String restore) {}
    List<Removal> removals =
        catalog(connection, query, tables, row -> new Removal(row.getString(1), row.getString(2)));
    Sql.run(connection, removals.stream().map(Removal::remove).toList());
    return removals.stream().map(Removal::restore).toList();
  }

  /** Whether a statement of the load makes something that the database has, or will get back. */
  boolean supersedes(String statement) {
    Matcher made = CREATION.matcher(statement.strip());
    return made.lookingAt() && existing.contains(made.group(made.group(1) == null ? 2 : 1));
  }

  void restoreIndexes(Connection connection) throws SQLException {
    Sql.run(connection, indexes);
  }

  /** Restores foreign keys, triggers, rules and forced row security. */
  void restoreRules(Connection connection) throws SQLException {
    Sql.run(connection, rules);
  }
}
