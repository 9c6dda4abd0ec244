package io.snbkit.jdbc.internal;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.testkit.LocalDatabase;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** One server for all the tests of the graph. It stops when the last of them has run. */
final class SharedPostgres {
  private static final JdbcProvider PROVIDER = new JdbcProvider();
  private static LocalDatabase server;

  private SharedPostgres() {}

  /** These tests kill no server, so their commits need not wait for the disk. */
  static synchronized String url() {
    if (server == null) {
      // These tests log in thousands of times, and each SCRAM login hashes for a while.
      server = Fixtures.unchecked(() -> LocalDatabase.postgres("trust"));
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () ->
                      Fixtures.unchecked(
                          () -> {
                            server.close();
                            return null;
                          })));
    }
    return server.url() + "&options=-c%20synchronous_commit=off";
  }

  static String load(Path data) {
    PROVIDER.load(url(), Map.of(BulkLoader.REPLACE, "true"), Dataset.open(data), Progress.NONE);
    return url();
  }

  static void reset() {
    PROVIDER.reset(url(), Map.of());
  }

  static Backend open(Semantics semantics) {
    return Backends.open(url(), Map.of(Semantics.SETTING, semantics.name()));
  }

  static void run(String... statements) throws SQLException {
    Fixtures.run(url(), statements);
  }

  static List<String> texts(String query) throws SQLException {
    return Fixtures.texts(url(), query);
  }
}
