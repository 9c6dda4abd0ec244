package io.snbkit.sdk;

import java.util.Map;
import java.util.Set;

/**
 * Opens backends for some URL schemes. List an implementation in {@code
 * META-INF/services/io.snbkit.sdk.BackendProvider}. {@link Backends} then finds it on the class
 * path, and every command in the jars of {@code --classpath}.
 *
 * <p>A provider that also implements {@link Resettable} serves {@code snbkit reset}, and one that
 * implements the data set module's {@code BulkLoader} serves {@code snbkit load}.
 */
public interface BackendProvider {
  /** Where a backend runs and keeps its data. */
  enum Location {
    /** The data is in this process's memory, and each {@link #open} loads it afresh. */
    MEMORY,
    /** The engine runs in this process, and its data outlasts the process. */
    LOCAL_FILES,
    /** The database is another process, which can be killed while this one goes on. */
    SERVER
  }

  /** Returns the schemes in lower case and without the last colon, such as {@code http}. */
  Set<String> schemes();

  /**
   * Opens a backend, which the caller closes.
   *
   * @param url starts with one of the schemes, in any letter case
   * @param settings may hold keys meant for others, which must be ignored
   * @throws InvalidArgumentException if the URL or a setting is wrong
   */
  Backend open(String url, Map<String, String> settings);

  /** Tells where the backend of this URL runs, without opening it. */
  default Location location(String url) {
    return Location.SERVER;
  }

  /** Describes the backend of this URL. Override it if opening the backend takes long. */
  default BackendInfo describe(String url, Map<String, String> settings) {
    try (Backend backend = open(url, settings)) {
      return backend.info();
    }
  }

  /**
   * Returns the settings that the URL points to, such as those in a property file. A command masks
   * the passwords and tokens among them in whatever the backend prints.
   */
  default Map<String, String> settingsBehind(String url) {
    return Map.of();
  }
}
