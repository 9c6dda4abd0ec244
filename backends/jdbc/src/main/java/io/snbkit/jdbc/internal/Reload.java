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
 *
 * @param existing the objects that the load must not create again
 * @param indexes the statements that restore the indexes
 * @param rules the statements that restore foreign keys, triggers, rules and forced row security
 */
record Reload(Set<String> existing, List<String> indexes, List<String> rules) {
  /** A load into a database without a graph has nothing to empty or to restore. */
  static final Reload NONE = new Reload(Set.of(), List.of(), List.of());

  // The groups match the names that load/reload-existing.sql returns.
  private static final Pattern CREATION =
      Pattern.compile(
          "CREATE (?:TABLE snb\\.|VIEW snb\\.|INDEX )(\\w+)"
              + "|ALTER TABLE snb\\.(\\w+ ADD (?:PRIMARY KEY|FOREIGN KEY \\(\\w+\\)))");

  /**
   * Empties the graph's {@code tables}.
   *
   * @throws InvalidArgumentException if that would delete or orphan data of a user's own
   */
  static Reload begin(Connection connection, String address, List<String> tables)
      throws SQLException {
    String all = tables.stream().map(table -> "snb." + table).collect(joining(", "));
    Sql.run(connection, "LOCK TABLE " + all);
    String names = String.join(",", tables);
    List<String> obstacles = new ArrayList<>(Sql.texts(connection, catalog("obstacles"), names));
    for (String table : tables) {
      obstacles.addAll(changedColumns(connection, table));
    }
    if (!obstacles.isEmpty()) {
      throw new InvalidArgumentException(
          ("%s was left as it is, because a new graph has no place for %s; undo that first, drop"
                  + " the schema snb, or name another database")
              .formatted(address, String.join(", ", obstacles)));
    }
    Set<String> existing = Set.copyOf(Sql.texts(connection, catalog("existing"), names));
    // The foreign keys go first, since they depend on indexes.
    List<String> rules = setAside(connection, catalog("rules"), names);
    List<String> indexes = setAside(connection, catalog("indexes"), names);
    Sql.run(connection, "TRUNCATE " + all);
    for (String table : tables) {
      if (GraphSchema.columns(table).contains("added")) {
        Sql.run(connection, "ALTER TABLE snb." + table + " ALTER added SET DEFAULT false");
      }
    }
    return new Reload(existing, indexes, rules);
  }

  /** Finds a user's changes to the columns, except generated columns, which the server refills. */
  private static List<String> changedColumns(Connection connection, String table)
      throws SQLException {
    String sql =
        "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?) AND attnum > 0 AND NOT"
            + " attisdropped AND attgenerated = '' ORDER BY attnum";
    List<String> found = Sql.texts(connection, sql, "snb." + table);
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

  /** Returns a query of the catalog. Its one parameter lists the tables, separated by commas. */
  private static String catalog(String query) {
    return SqlFiles.text("load/reload-tables") + " " + SqlFiles.text("load/reload-" + query);
  }

  /** Runs the statements that remove the objects, and returns those that restore them. */
  private static List<String> setAside(Connection connection, String query, String tables)
      throws SQLException {
    record Removal(String remove, String restore) {}
    List<Removal> removals =
        Sql.query(
            connection, query, row -> new Removal(row.getString(1), row.getString(2)), tables);
    Sql.run(connection, removals.stream().map(Removal::remove).toList());
    return removals.stream().map(Removal::restore).toList();
  }

  /** Returns whether a statement of the load creates an object that exists or will be restored. */
  boolean supersedes(String statement) {
    Matcher made = CREATION.matcher(statement.strip());
    return made.lookingAt() && existing.contains(made.group(made.group(1) == null ? 2 : 1));
  }
}
