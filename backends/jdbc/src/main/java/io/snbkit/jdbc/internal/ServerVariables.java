package io.snbkit.jdbc.internal;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Holds some settings and counters of MariaDB or MySQL. One that the server lacks is empty. */
final class ServerVariables {
  private final Map<String, String> values = new HashMap<>();

  /** SHOW needs no right, and also works on a Galera node that refuses every query. */
  ServerVariables(Connection connection, List<String> settings, List<String> counters)
      throws SQLException {
    read(connection, "VARIABLES", settings);
    read(connection, "STATUS", counters);
  }

  private void read(Connection connection, String kind, List<String> names) throws SQLException {
    String sql =
        names.stream()
            .collect(
                Collectors.joining(
                    "', '", "SHOW GLOBAL " + kind + " WHERE variable_name IN ('", "')"));
    Sql.queryIfAccepted(
            connection,
            sql,
            row -> Map.entry(row.getString(1), requireNonNullElse(row.getString(2), "")))
        .forEach(row -> values.put(row.getKey().toLowerCase(Locale.ROOT), row.getValue()));
  }

  String text(String name) {
    return values.getOrDefault(name, "");
  }

  int number(String name) {
    return text(name).matches("[0-9]{1,9}") ? Integer.parseInt(text(name)) : 0;
  }

  boolean isOn(String name) {
    return !List.of("", "OFF", "0").contains(text(name));
  }
}
