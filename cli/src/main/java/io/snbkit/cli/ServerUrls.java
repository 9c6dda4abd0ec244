package io.snbkit.cli;

import io.snbkit.sdk.internal.Addresses;
import io.snbkit.sdk.internal.Endpoint;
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

  /** An {@code embedded:} URL starts an engine each time, so two of them are never the same. */
  static boolean same(String one, String other) {
    return !one.toLowerCase(Locale.ROOT).startsWith("embedded:")
        && !Collections.disjoint(servers(one), servers(other));
  }

  /** Whether the URL is one of the connectors', which send a token. */
  static boolean isServer(String url) {
    return CONNECTOR.matcher(url).lookingAt();
  }

  private static List<String> servers(String url) {
    return (isServer(url) ? Addresses.split(url) : List.of(url))
        .stream().map(ServerUrls::plain).toList();
  }

  /** Only the connectors' settings are dropped, since a database's may choose another schema. */
  private static String plain(String url) {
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
