package io.snbkit.protocol.remote.endpoint;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Secrets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A comma-separated list of servers, as in {@code http://a:10000,b:10000?readTimeout=500}. */
public final class ServerList {
  private ServerList() {}

  /**
   * Returns one whole URL for each server. The first server's scheme holds for all of them, and so
   * does every setting in a query, unless an address has its own value for that setting.
   */
  public static List<String> split(String list) {
    // A login is refused whole, so that no part of a password is taken for an address and quoted.
    if (list.matches("(?s)[^?]*@.*")) {
      if (!list.contains(",")) {
        ServerUrl.parse(list, "SCHEME://HOST:PORT");
      }
      throw new InvalidArgumentException(
          "'%s' has a login, which the connectors do not send; %s"
              .formatted(Secrets.url(list), Token.REMEDY));
    }
    if (!list.contains(",")) {
      return List.of(list);
    }
    String scheme = list.substring(0, list.indexOf("://") < 0 ? 0 : list.indexOf("://") + 3);
    List<String[]> parts =
        Stream.of(list.split("\\s*,\\s*"))
            .filter(part -> !part.isEmpty())
            .map(part -> part.split("\\?", 2))
            .toList();
    String shared =
        parts.stream()
            .filter(part -> part.length == 2)
            .map(part -> part[1])
            .collect(Collectors.joining("&"));
    return parts.stream()
        .map(
            part ->
                withScheme(part[0], scheme)
                    + (shared.isEmpty() ? "" : "?" + shared)
                    + (part.length == 2 ? "&" + part[1] : ""))
        .toList();
  }

  private static String withScheme(String address, String scheme) {
    if (!address.contains("://")) {
      return scheme + address;
    }
    if (!address.regionMatches(true, 0, scheme, 0, scheme.length())) {
      throw new InvalidArgumentException(
          "'%s' is in a list of %s servers; give all of them the same scheme"
              .formatted(Secrets.url(address), scheme));
    }
    return address;
  }
}
