package io.snbkit.bridge.internal.ldbc;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** Opens {@code ldbc:FILE.properties}: the {@code Db} class that a driver's property file names. */
public final class LdbcProvider implements BackendProvider {
  /** The setting that lists the class's jars, as for {@code java -cp}. */
  public static final String CLASS_PATH = "classpath";

  private static final String SCHEME = "ldbc";

  @Override
  public Set<String> schemes() {
    return Set.of(SCHEME);
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    String file = url.substring(SCHEME.length() + 1);
    if (file.isBlank()) {
      throw new InvalidArgumentException(
          "ldbc: names no file; give the driver's property file, as in ldbc:validate.properties");
    }
    return IsolatedBackend.open(
        PropertyFile.read(Path.of(file)), settings.getOrDefault(CLASS_PATH, ""));
  }

  /** For properties that come from several files, the first of which is {@code file}. */
  public static Backend open(Path file, Map<String, String> properties, String classPath) {
    return IsolatedBackend.open(new PropertyFile(file, properties), classPath);
  }
}
