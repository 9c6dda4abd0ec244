package io.snbkit.bridge.hosting;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.providers.Providers;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** Opens {@code ldbc:FILE.properties}: the {@code Db} class that a driver's property file names. */
public final class LdbcProvider implements BackendProvider {
  private static final String SCHEME = "ldbc";

  @Override
  public Set<String> schemes() {
    return Set.of(SCHEME);
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    return IsolatedBackend.open(fileOf(url), settings.getOrDefault(Providers.CLASS_PATH, ""));
  }

  @Override
  public Map<String, String> settingsBehind(String url) {
    return fileOf(url).properties();
  }

  private static PropertyFile fileOf(String url) {
    String file = url.substring(SCHEME.length() + 1);
    if (file.isBlank()) {
      throw new InvalidArgumentException(
          "ldbc: names no file; give the driver's property file, as in ldbc:validate.properties");
    }
    return PropertyFile.read(Path.of(file));
  }

  /**
   * Opens the Db of properties that come from several files, the first of which is {@code file}.
   */
  public static Backend open(Path file, Map<String, String> properties, String classPath) {
    return IsolatedBackend.open(new PropertyFile(file, properties), classPath);
  }
}
