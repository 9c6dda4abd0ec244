package io.snbkit.sdk.cluster;

import io.snbkit.sdk.providers.Providers;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ability of a provider whose URLs can name several hosts. */
public interface HostLists {
  /**
   * Returns one URL for each host, each with the settings of the whole. A URL with one host, or
   * with a syntax that the provider does not know, comes back as it is.
   */
  List<String> urlOfEachHost(String url);

  /**
   * Tells whether every host of a list takes every call, so that the list means the same as its
   * hosts one by one. A JDBC driver chooses among its hosts, some of which may be replicas.
   */
  default boolean hostsAreAlike() {
    return false;
  }

  /** Splits any URL into one URL for each host, where snbkit knows the syntax. */
  static List<String> split(String url, Map<String, String> settings) {
    return of(url, settings).map(lists -> lists.urlOfEachHost(url)).orElse(List.of(url));
  }

  /** Splits only a list whose {@linkplain #hostsAreAlike hosts are alike}, such as snbkit's own. */
  static List<String> splitIfAlike(String url, Map<String, String> settings) {
    return of(url, settings)
        .filter(HostLists::hostsAreAlike)
        .map(lists -> lists.urlOfEachHost(url))
        .orElse(List.of(url));
  }

  private static Optional<HostLists> of(String url, Map<String, String> settings) {
    return Providers.find(url, settings)
        .filter(HostLists.class::isInstance)
        .map(HostLists.class::cast);
  }
}
