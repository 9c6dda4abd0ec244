package io.snbkit.queries.scaffold;

import static java.util.stream.Collectors.joining;

import java.util.Map;

/** Makes the text of a new {@code snbkit.properties}, in which an unset key is a comment. */
final class PropertiesTemplate {
  private static final String EVERY_PROJECT =
      """
      # An snbkit project. Give its folder as --target, --against or --backend.
      # Relative paths start from this folder, and commands run in it. Write a backslash twice.
      # To set a key, remove the # before it. The manual's docs/projects.md has the rules.

      #url=
      # The jars of a JDBC driver, a provider or an LDBC Db class, as for java -cp.
      #classpath=lib/*

      # Shell commands, for what snbkit cannot do alone. The first replaces the graph with the data
      # set in $SNBKIT_DATA, and the second returns the database to that state.
      #load=./load.sh "$SNBKIT_DATA"
      #reset=./reset.sh
      # These start the database's server and kill it, for the durability check.
      #start=./start.sh
      #kill=./kill.sh
      # For a cluster, name each node, as in node.n1.url=URL. The manual has the nodes' other keys.
      """;
  private static final String WITH_QUERIES =
      """

      # The login. SNBKIT_USER and SNBKIT_PASSWORD go first, and keep it out of this file.
      #user=NAME
      #password=PASSWORD

      # The folder of the query files.
      #queries=queries
      # With true, the pack for the URL supplies each file and key that this project lacks.
      #extendsPack=false
      # How a date is bound: milliseconds, timestamps or text.
      #dates=milliseconds
      # How a list is bound: arrays, json, or text joined by the separator.
      #lists=arrays
      #listSeparator=;
      # The most JDBC connections, or exec: programs, at one time.
      #maxConnections=8
      # With true, snbkit sends one update at a time.
      #singleWriter=false
      # A regular expression for the errors that are clean conflicts, and how often to retry after one.
      #conflicts=write-write conflict
      #retries=50
      # With true, an update fails and is rolled back if one of its statements writes nothing.
      #requireWrites=false
      # The isolation settings that the ACID suite may ask for, separated by commas.
      #isolation=read-committed,serializable

      # For the BI workload, whose files are in queries/bi. These two go before dates and lists.
      #bi.dates=timestamps
      #bi.lists=arrays
      # Where the database sees the folder that holds initial_snapshot, if not where snbkit does.
      #bi.dataRoot=/import
      # Shell commands in place of the files that load the snapshot and apply a day's batch.
      #bi.load=./bi-load.sh "$SNBKIT_DATA"
      #bi.batch=./bi-batch.sh "$SNBKIT_DATA" "$SNBKIT_DAY"
      """;

  private PropertiesTemplate() {}

  /** Leaves out the keys about query files unless the project has such files. */
  static String fill(Map<String, String> values, boolean hasQueries) {
    String template = EVERY_PROJECT + (hasQueries ? WITH_QUERIES : "");
    return template.lines().map(line -> filled(line, values) + "\n").collect(joining());
  }

  private static String filled(String line, Map<String, String> values) {
    String key = line.replaceFirst("^#([\\w.]+)=.*", "$1");
    String value = values.get(key);
    return value == null ? line : key + "=" + escaped(value);
  }

  /** {@code Properties.store} would also escape each colon, which makes a URL hard to edit. */
  private static String escaped(String value) {
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
  }
}
