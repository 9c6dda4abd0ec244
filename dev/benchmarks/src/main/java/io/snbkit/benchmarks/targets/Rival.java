package io.snbkit.benchmarks.targets;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * An implementation that is not in this repository.
 *
 * @param file the properties of its {@code Db} for the official driver
 * @param loadCommand for the shell; it replaces the graph with the data set in {@code $1}, and
 *     returns when the database is ready
 */
record Rival(Path file, String classPath, String loadCommand) {
  static Rival read(Path file) {
    Properties properties = TextFiles.properties(file);
    for (String key : List.of("db", "snbkit.classpath", "snbkit.load")) {
      if (!properties.containsKey(key)) {
        throw new InvalidArgumentException(
            "%s lacks the key %s; see docs/performance.md".formatted(file, key));
      }
    }
    return new Rival(
        file, properties.getProperty("snbkit.classpath"), properties.getProperty("snbkit.load"));
  }

  String name() {
    return file.getFileName().toString().replaceFirst("\\.properties$", "");
  }

  /** Loads the data set, and returns the seconds that the load took. */
  double load(Path data) throws IOException, InterruptedException {
    return Programs.time("sh", "-c", loadCommand, "sh", data.toAbsolutePath());
  }

  Backend open() {
    return Backends.open("ldbc:" + file, Map.of("classpath", classPath));
  }
}
