package io.snbkit.benchmarks.targets;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A database to compare with. It is a backend's URL, a project folder, or the properties of a
 * {@code Db} for the official driver with two more keys. {@code snbkit.classpath} lists its jars.
 * {@code snbkit.load} is a shell command that replaces the graph with the data set in {@code $1},
 * and returns when the database is ready.
 */
final class Rival {
  private static final String SUFFIX = ".properties";
  private static final String CLASS_PATH = "snbkit.classpath";
  private static final String LOAD = "snbkit.load";

  final String name;
  final Optional<DriverProperties> properties;
  final String classPath;
  private final String url;
  private final Setup setup;
  private boolean loaded;

  /** With {@code loaded}, the database holds the data set already, and none of its updates. */
  Rival(String peer, Setup setup, boolean loaded) {
    this.setup = setup;
    this.loaded = loaded;
    if (peer.endsWith(SUFFIX) && !peer.startsWith("ldbc:")) {
      DriverProperties keys = DriverProperties.read(List.of(Path.of(peer)));
      for (String key : List.of(DriverKeys.DB, CLASS_PATH, LOAD)) {
        if (keys.text(key).isEmpty()) {
          throw new InvalidArgumentException(
              "%s lacks the key %s; see docs/performance.md".formatted(peer, key));
        }
      }
      name = Path.of(peer).getFileName().toString().replace(SUFFIX, "");
      properties = Optional.of(keys);
      classPath = keys.text(CLASS_PATH).orElseThrow();
      url = "ldbc:" + peer;
    } else {
      // A mistyped URL is refused now, and not after the minutes of the parts before.
      Providers.of(peer, Map.of());
      name = Secrets.url(peer).replaceFirst("[?;].*", "");
      properties = Optional.empty();
      classPath = "";
      url = peer;
    }
  }

  /** Loads the data set, and returns the seconds that the load took. */
  double load() throws IOException, InterruptedException {
    System.err.println(name + ": loading");
    loaded = true;
    Optional<String> command = properties.flatMap(keys -> keys.text(LOAD));
    return command.isPresent()
        ? Programs.run("sh", "-c", command.get(), "sh", setup.data()).seconds()
        : Programs.load(Programs.SNBKIT, setup.data(), url).secondsUnverified();
  }

  void ensureLoaded() throws IOException, InterruptedException {
    if (!loaded) {
      load();
    }
  }

  Backend open() {
    return Backends.open(
        url, classPath.isEmpty() ? Map.of() : Map.of(Providers.CLASS_PATH, classPath));
  }
}
