package io.snbkit.sdk;

import io.snbkit.sdk.providers.Providers;
import java.util.Map;

/** Opens a backend by its URL, through the {@link BackendProvider}s on the class path. */
public final class Backends {
  private Backends() {}

  /** Opens a backend with its default settings. The caller closes it. */
  public static Backend open(String url) {
    return open(url, Map.of());
  }

  /**
   * Opens a backend, which the caller closes. The setting {@code classpath} may name further jars
   * with providers, as for {@code java -cp}.
   *
   * @throws InvalidArgumentException if no provider has the scheme, or a setting is wrong
   */
  public static Backend open(String url, Map<String, String> settings) {
    return Providers.of(url, settings).open(url, settings);
  }
}
