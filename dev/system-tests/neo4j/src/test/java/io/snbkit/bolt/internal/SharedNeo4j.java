package io.snbkit.bolt.internal;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.configuration.connectors.ConnectorPortRegister;
import org.neo4j.configuration.connectors.ConnectorType;
import org.neo4j.configuration.helpers.SocketAddress;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;
import org.neo4j.io.fs.FileUtils;
import org.neo4j.kernel.internal.GraphDatabaseAPI;

/** One server for all the tests, which run one at a time. It stops when the last has run. */
final class SharedNeo4j {
  static final String LOGIN = "neo4j:not%40a:secret@";

  private static final BoltProvider PROVIDER = new BoltProvider();
  private static final GraphDatabaseAPI DATABASE = start();

  private SharedNeo4j() {}

  private static GraphDatabaseAPI start() {
    try {
      Path folder = Files.createTempDirectory("snbkit-neo4j");
      DatabaseManagementService server =
          new DatabaseManagementServiceBuilder(folder)
              .setConfig(GraphDatabaseSettings.udc_enabled, false)
              .setConfig(GraphDatabaseSettings.auth_enabled, true)
              .setConfig(GraphDatabaseSettings.pagecache_memory, 64L << 20)
              .setConfig(GraphDatabaseSettings.preallocate_logical_logs, false)
              // Each load changes the statistics, and planning takes longer than these graphs'
              // queries.
              .setConfig(GraphDatabaseSettings.cypher_min_replan_interval, Duration.ofHours(1))
              .setConfig(BoltConnector.enabled, true)
              .setConfig(BoltConnector.listen_address, new SocketAddress("127.0.0.1", 0))
              .build();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, folder)));
      server
          .database("system")
          .executeTransactionally(
              "ALTER USER neo4j SET PASSWORD 'not@a:secret' CHANGE NOT REQUIRED");
      return (GraphDatabaseAPI) server.database("neo4j");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void stop(DatabaseManagementService server, Path folder) {
    server.shutdown();
    try {
      FileUtils.deleteDirectory(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns one of the server's inner parts. */
  static <T> T part(Class<T> type) {
    return DATABASE.getDependencyResolver().resolveDependency(type);
  }

  static int port() {
    return part(ConnectorPortRegister.class).getLocalAddress(ConnectorType.BOLT).getPort();
  }

  static String address() {
    return "127.0.0.1:" + port();
  }

  static String url() {
    return "bolt://" + LOGIN + address();
  }

  static void load(Path data, boolean replace) {
    PROVIDER.load(
        url(),
        Map.of(BulkLoader.REPLACE, String.valueOf(replace)),
        Dataset.open(data),
        Progress.NONE);
  }

  static void reset() {
    PROVIDER.reset(url(), Map.of());
  }

  static Backend open(Semantics semantics) {
    return Backends.open(url(), Map.of(Semantics.SETTING, semantics.name()));
  }

  /** Removes every node, but no index, so that the server keeps its plans. */
  static void clear() {
    run("MATCH (n) DETACH DELETE n");
  }

  /** Runs a statement past snbkit, and returns its first column. */
  static List<Object> run(String cypher) {
    return DATABASE.executeTransactionally(
        cypher,
        Map.of(),
        rows -> rows.stream().map(row -> row.get(rows.columns().get(0))).toList());
  }
}
