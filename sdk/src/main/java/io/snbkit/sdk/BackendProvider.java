package io.snbkit.sdk;

import java.util.Map;
import java.util.Set;

/**
 * Opens backends for some URL schemes. List an implementation in {@code
 * META-INF/services/io.snbkit.sdk.BackendProvider}, and {@link Backends} finds it.
 */
public interface BackendProvider {
  /** The schemes in lower case and without the last colon, such as {@code http}. */
  Set<String> schemes();

  /**
   * Opens a backend, which the caller closes.
   *
   * @param url starts with one of the schemes, in any letter case
   * @param settings may hold keys meant for others, which must be ignored
   * @throws InvalidArgumentException if the URL or a setting is wrong
   */
  Backend open(String url, Map<String, String> settings);
}
