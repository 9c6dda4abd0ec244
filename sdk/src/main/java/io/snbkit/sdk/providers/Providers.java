package io.snbkit.sdk.providers;

import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.secrets.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;

/** Finds the {@link BackendProvider} of a URL, and its optional abilities. */
public final class Providers {
  /** The setting that lists further jars, as for {@code java -cp}. */
  public static final String CLASS_PATH = "classpath";

  private Providers() {}

  /** Finds the provider. One in the jars of {@link #CLASS_PATH} goes before a built-in one. */
  public static BackendProvider of(String url, Map<String, String> settings) {
    List<BackendProvider> providers =
        new ArrayList<>(PluginClassLoader.providersIn(settings.getOrDefault(CLASS_PATH, "")));
    ServiceLoader.load(BackendProvider.class).forEach(providers::add);
    Set<String> known = new TreeSet<>();
    for (BackendProvider provider : providers) {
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
            : "start it with one of %s, or give --classpath a jar that lists its provider in %s"
                .formatted(String.join(" ", known), PluginClassLoader.PROVIDER_LIST);
    throw new InvalidArgumentException(
        "'%s' is not the URL of a known backend; %s".formatted(Secrets.url(url), remedy));
  }

  /** Returns the provider as an optional interface, without which it cannot {@code verb}. */
  public static <T> T ability(
      String url, Map<String, String> settings, Class<T> ability, String verb) {
    return as(of(url, settings), ability).orElseThrow(() -> unable(url, ability, verb));
  }

  /**
   * Returns the action after which a closed backend opens in its loaded state, if the provider has
   * one. A backend in memory is loaded afresh each time it opens, so its action does nothing.
   */
  public static Optional<Runnable> resetAction(String url, Map<String, String> settings) {
    BackendProvider provider = of(url, settings);
    return provider.location(url) == BackendProvider.Location.MEMORY
        ? Optional.of(() -> {})
        : as(provider, Resettable.class).map(own -> () -> own.reset(url, settings));
  }

  /** The refusal of a command whose URL's provider lacks the interface that it needs. */
  public static InvalidArgumentException unable(String url, Class<?> ability, String verb) {
    return new InvalidArgumentException(
        "snbkit cannot %s %s; use that database's own tools, or name embedded:DIR, jdbc:postgresql://HOST/DATABASE or a URL whose provider implements %s"
            .formatted(verb, Secrets.url(url), ability.getSimpleName()));
  }

  private static <T> Optional<T> as(BackendProvider provider, Class<T> ability) {
    return Optional.of(provider).filter(ability::isInstance).map(ability::cast);
  }
}
