package io.snbkit.cli;

import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.ServerList;
import io.snbkit.queries.Project;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.providers.Providers;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells from two URLs alone that they share a server. */
final class ServerUrls {
  private static final Pattern CONNECTOR = Pattern.compile("(?i)(http|grpc)s?://");

  private ServerUrls() {}

  /** A backend in memory is loaded each time it opens, so two of them are never the same. */
  static boolean same(String one, String other, Map<String, String> settings) {
    return !Collections.disjoint(servers(one), servers(other))
        && Providers.of(one, settings).location(one) != BackendProvider.Location.MEMORY;
  }

  /** Tells whether the URL is for the HTTP or the gRPC connector, which send a token. */
  static boolean isServer(String url) {
    return CONNECTOR.matcher(url).lookingAt();
  }

  /** Returns the database behind a target. Each project with a program has one of its own. */
  static String database(String target) {
    return Project.at(target)
        .map(Project::url)
        .filter(url -> !url.startsWith("exec:"))
        .orElse(target);
  }

  private static List<String> servers(String url) {
    return (isServer(url) ? ServerList.split(url) : List.of(url))
        .stream().map(ServerUrls::normalised).toList();
  }

  /** Drops only a connector's settings, since a database's settings may choose another schema. */
  private static String normalised(String url) {
    String named = url.replaceFirst("(?i)//(localhost|\\[::1])(?=[:/?]|$)", "//127.0.0.1");
    Matcher connector = CONNECTOR.matcher(named);
    if (!connector.lookingAt()) {
      return named;
    }
    String protocol = connector.group(1).toLowerCase(Locale.ROOT);
    Endpoint server =
        Endpoint.parse(
            named, Map.of(), protocol.equals("grpc") ? Endpoint.GRPC_PORT : Endpoint.HTTP_PORT);
    return "%s %s %s:%s%s"
        .formatted(
            protocol,
            server.tls(),
            server.host().toLowerCase(Locale.ROOT),
            server.port(),
            server.path());
  }
}
