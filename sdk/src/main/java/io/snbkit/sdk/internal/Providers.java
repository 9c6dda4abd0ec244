package io.snbkit.sdk.internal;

import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;

/** Finds the {@link BackendProvider} of a URL on the class path. */
public final class Providers {
  private Providers() {}

  public static BackendProvider of(String url) {
    Set<String> known = new TreeSet<>();
    for (BackendProvider provider : ServiceLoader.load(BackendProvider.class)) {
      for (String scheme : provider.schemes()) {
        String prefix = scheme + ":";
        if (url.regionMatches(true, 0, prefix, 0, prefix.length())) {
          return provider;
        }
        known.add(prefix);
      }
    }
    String remedy =
        known.isEmpty()
            ? "put a connector, such as snbkit-connector-http, on the class path"
            : "start it with one of " + String.join(" ", known);
    throw new InvalidArgumentException(
        "'%s' is not the URL of a known backend; %s".formatted(Secrets.url(url), remedy));
  }

  /** The provider as one of its optional interfaces, without which it cannot {@code verb}. */
  public static <T> T ability(String url, Class<T> ability, String verb) {
    BackendProvider provider = of(url);
    if (!ability.isInstance(provider)) {
      throw new InvalidArgumentException(
          "snbkit cannot %s %s; use that database's own tools, or name embedded:DIR or jdbc:postgresql://HOST/DATABASE"
              .formatted(verb, Secrets.url(url)));
    }
    return ability.cast(provider);
  }
}
