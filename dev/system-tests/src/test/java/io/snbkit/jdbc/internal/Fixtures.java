package io.snbkit.jdbc.internal;

import io.snbkit.files.ScratchFolder;
import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Makes what the tests of the SQL databases share. */
final class Fixtures {
  /** Sessions without a login or statements of their own. */
  static final SessionPlan PLAIN = new SessionPlan(Path.of(""), Map.of(), List.of(), false);

  /** A test can wait this limit out, and a login on a busy machine still stays far below it. */
  static final Duration LOGIN_TIME = Duration.ofSeconds(4);

  private Fixtures() {}

  static String postgresQuery(OperationType type) {
    return Pack.forUrl("jdbc:postgresql:").orElseThrow().files().get("queries/" + type + ".sql");
  }

  /** Opens a copy of the URL's pack in which one query is another. */
  static Backend packWith(String url, OperationType type, String sql) {
    try (ScratchFolder project = new ScratchFolder()) {
      Map<String, String> files = new HashMap<>(Pack.forUrl(url).orElseThrow().files());
      files.put("queries/" + type + ".sql", sql);
      files.merge(Project.FILE, "url=" + url, String::concat);
      for (Map.Entry<String, String> file : files.entrySet()) {
        Path path = project.path.resolve(file.getKey());
        Files.createDirectories(path.getParent());
        Files.writeString(path, file.getValue());
      }
      return Backends.open(project.path.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void run(String url, String... statements) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url)) {
      Sql.run(connection, List.of(statements));
    }
  }

  static List<String> texts(String url, String query) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url)) {
      return Sql.texts(connection, query);
    }
  }

  /** A test's skip is unchecked, and passes through. */
  static <T> T unchecked(Callable<T> call) {
    try {
      return call.call();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
