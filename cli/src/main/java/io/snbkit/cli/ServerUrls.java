package io.snbkit.cli;

import io.snbkit.sdk.internal.Endpoint;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells from two URLs alone that they name one server. */
final class ServerUrls {
  private static final Pattern SERVER =
      Pattern.compile("(?i)(https?|grpcs?)://([^/?]*?)(?::([0-9]+))?(/[^?]*)?(?:\\?.*)?");

  private ServerUrls() {}

  /** An {@code embedded:} URL starts an engine each time, so two of them are never the same. */
  static boolean same(String one, String other) {
    return !one.toLowerCase(Locale.ROOT).startsWith("embedded:") && plain(one).equals(plain(other));
  }

  /** Only the connectors' settings are dropped, since a database's may choose another schema. */
  private static String plain(String url) {
    String named = url.replaceFirst("(?i)//(localhost|\\[::1])(?=[:/?]|$)", "//127.0.0.1");
    Matcher server = SERVER.matcher(named);
    if (!server.matches()) {
      return named;
    }
    String scheme = server.group(1).toLowerCase(Locale.ROOT);
    int defaultPort = scheme.startsWith("grpc") ? Endpoint.GRPC_PORT : Endpoint.HTTP_PORT;
    return "%s:%s%s"
        .formatted(
            server.group(2).toLowerCase(Locale.ROOT),
            Objects.requireNonNullElse(server.group(3), defaultPort),
            Objects.requireNonNullElse(server.group(4), "").replaceFirst("/+$", ""));
  }
}
