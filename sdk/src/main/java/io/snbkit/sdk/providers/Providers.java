package io.snbkit.sdk.providers;

import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.secrets.Secrets;
import java.io.File;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the {@link BackendProvider} of a URL, and its optional abilities. */
public final class Providers {
  /** The setting that lists further jars, as for {@code java -cp}. */
  public static final String CLASS_PATH = "classpath";

  /** The scheme of a project folder, which its path may leave out. */
  public static final String PROJECT = "project";

  private Providers() {}

  /**
   * Finds the provider. One in the jars of {@link #CLASS_PATH} goes before a built-in one. A path
   * that exists names a project folder.
   */
  public static BackendProvider of(String url, Map<String, String> settings) {
    return find(url, settings)
        .orElseThrow(
            () -> unknown(url, Stream.concat(plugins(settings).stream(), builtIn().stream())));
  }

  /** Finds the provider as {@link #of} does, and returns nothing if there is none. */
  public static Optional<BackendProvider> find(String url, Map<String, String> settings) {
    List<BackendProvider> builtIn = builtIn();
    return withScheme(plugins(settings), url)
        .or(() -> withScheme(builtIn, url))
        .or(() -> withScheme(builtIn, PROJECT + ":").filter(unused -> new File(url).exists()));
  }

  /** Returns a loader for the jars of {@link #CLASS_PATH}, which also sees snbkit's own. */
  public static ClassLoader classLoader(Map<String, String> settings) {
    return PluginClassLoader.of(settings.getOrDefault(CLASS_PATH, ""));
  }

  private static List<BackendProvider> plugins(Map<String, String> settings) {
    return PluginClassLoader.providersIn(settings.getOrDefault(CLASS_PATH, ""));
  }

  private static List<BackendProvider> builtIn() {
    return ServiceLoader.load(BackendProvider.class).stream()
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  /** The longest scheme wins, so that {@code jdbc:postgresql} goes before {@code jdbc}. */
  private static Optional<BackendProvider> withScheme(List<BackendProvider> providers, String url) {
    return providers.stream()
        .flatMap(one -> one.schemes().stream().map(scheme -> Map.entry(scheme + ":", one)))
        .filter(entry -> url.regionMatches(true, 0, entry.getKey(), 0, entry.getKey().length()))
        .max(Comparator.comparingInt(entry -> entry.getKey().length()))
        .map(Map.Entry::getValue);
  }

  private static InvalidArgumentException unknown(String url, Stream<BackendProvider> providers) {
    Set<String> known = new TreeSet<>();
    providers.forEach(one -> one.schemes().forEach(scheme -> known.add(scheme + ":")));
    String folder = known.remove(PROJECT + ":") ? "name a project folder that exists, " : "";
    String remedy =
        known.isEmpty()
            ? "put a connector, such as snbkit-connector-http, on the class path"
            : "%sstart it with one of %s, or give --classpath a jar that lists its provider in %s"
                .formatted(folder, String.join(" ", known), PluginClassLoader.PROVIDER_LIST);
    return new InvalidArgumentException(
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
    return resetAction(of(url, settings), url, settings);
  }

  /** Returns the same action of a provider that has been found already. */
  public static Optional<Runnable> resetAction(
      BackendProvider provider, String url, Map<String, String> settings) {
    return provider.location(url) == BackendProvider.Location.MEMORY
        ? Optional.of(() -> {})
        : as(provider, Resettable.class)
            .filter(own -> own.canReset(url, settings))
            .map(own -> () -> own.reset(url, settings));
  }

  /** The refusal of a command whose URL's provider lacks the interface that it needs. */
  public static InvalidArgumentException unable(String url, Class<?> ability, String verb) {
    return new InvalidArgumentException(
        "snbkit cannot %s %s; use that database's own tools, or name a project folder with the line %s=COMMAND, embedded:DIR, a database that has a pack or a URL whose provider implements %s"
            .formatted(verb, Secrets.url(url), verb, ability.getSimpleName()));
  }

  private static <T> Optional<T> as(BackendProvider provider, Class<T> ability) {
    return Optional.of(provider).filter(ability::isInstance).map(ability::cast);
  }
}
