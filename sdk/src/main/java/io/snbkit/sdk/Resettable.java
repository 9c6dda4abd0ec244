package io.snbkit.sdk;

import java.util.Map;

/**
 * A {@link BackendProvider} that can return a database to its freshly loaded state. The ability
 * belongs to the provider, so that it works on a database that no longer opens.
 */
public interface Resettable {
  /**
   * Removes every commit since the bulk load.
   *
   * @throws InvalidArgumentException if nothing has been loaded there, or it is in use
   */
  void reset(String url, Map<String, String> settings);

  /** Tells whether this URL can be reset at all, without reaching its database. */
  default boolean canReset(String url, Map<String, String> settings) {
    return true;
  }
}
