package io.snbkit.sdk;

import io.snbkit.sdk.internal.Display;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;

/** Opens a backend by its URL, through the {@link BackendProvider}s on the class path. */
public final class Backends {
  private Backends() {}

  /** Opens a backend with its default settings. The caller closes it. */
  public static Backend open(String url) {
    return open(url, Map.of());
  }

  /**
   * Opens a backend, which the caller closes.
   *
   * @throws InvalidArgumentException if no provider has the scheme, or a setting is wrong
   */
  public static Backend open(String url, Map<String, String> settings) {
    Set<String> known = new TreeSet<>();
    for (BackendProvider provider : ServiceLoader.load(BackendProvider.class)) {
      for (String scheme : provider.schemes()) {
        String prefix = scheme + ":";
        if (url.regionMatches(true, 0, prefix, 0, prefix.length())) {
          return provider.open(url, settings);
        }
        known.add(prefix);
      }
    }
    String remedy =
        known.isEmpty()
            ? "put a connector, such as snbkit-connector-http, on the class path"
            : "start it with one of " + String.join(" ", known);
    throw new InvalidArgumentException(
        "'%s' is not the URL of a known backend; %s".formatted(Display.url(url), remedy));
  }
}
