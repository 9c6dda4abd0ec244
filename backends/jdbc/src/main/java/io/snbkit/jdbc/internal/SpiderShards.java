package io.snbkit.jdbc.internal;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The servers behind a Spider head.
 *
 * @param all those that hold a part of any table of the database
 * @param ofSuite those that hold a part of the ACID suite's tables
 */
record SpiderShards(Set<String> all, Set<String> ofSuite) {
  private static final String SUITE_PREFIX = "snbkit_acid";
  private static final String TABLES =
      "SELECT table_name FROM information_schema.tables WHERE table_schema = database() AND engine"
          + " = 'SPIDER'";
  // A comment or an option names a server, or a host and its port. Several may share one text.
  private static final Pattern PLACE =
      Pattern.compile(
          "(?i)\\b(?:remote_)?(srv|server|host|port)`?\\s*=?\\s*[\\\\\"'`]*([\\w.:-]+(?:"
              + " [\\w.:-]+)*)");
  private static final Pattern PARTITION = Pattern.compile("[(\\s]PARTITION `");

  /** Before the first load there is no table, and the head's list of servers stands in. */
  static SpiderShards of(Connection connection) throws SQLException {
    Set<String> all = new HashSet<>();
    Set<String> ofSuite = new HashSet<>();
    for (String table : Sql.queryIfAccepted(connection, TABLES, row -> row.getString(1))) {
      String show = "SHOW CREATE TABLE `%s`".formatted(table.replace("`", "``"));
      for (String definition : Sql.queryIfAccepted(connection, show, row -> row.getString(2))) {
        Set<String> servers = serversIn(definition);
        all.addAll(servers);
        if (table.startsWith(SUITE_PREFIX)) {
          ofSuite.addAll(servers);
        }
      }
    }
    if (all.isEmpty()) {
      all.addAll(
          Sql.queryIfAccepted(
              connection, "SELECT server_name FROM mysql.servers", row -> row.getString(1)));
    }
    return new SpiderShards(all, ofSuite);
  }

  /** Reads a table's definition. A partition takes from the table what it does not say itself. */
  static Set<String> serversIn(String definition) {
    String[] parts =
        PARTITION.split(definition.substring(Math.max(0, definition.indexOf("ENGINE=SPIDER"))), -1);
    Set<String> servers = new HashSet<>();
    for (int i = Math.min(1, parts.length - 1); i < parts.length; i++) {
      Map<String, String> place = place(parts[0] + "\n" + parts[i]);
      String named = place.getOrDefault("server", place.getOrDefault("host", ""));
      String port = place.containsKey("port") ? ":" + place.get("port") : "";
      for (String server : named.split(" ", -1)) {
        servers.add(server + port);
      }
    }
    return servers;
  }

  private static Map<String, String> place(String text) {
    Map<String, String> place = new HashMap<>();
    Matcher setting = PLACE.matcher(text);
    while (setting.find()) {
      place.put(
          setting.group(1).toLowerCase(Locale.ROOT).replace("srv", "server"), setting.group(2));
    }
    return place;
  }
}
