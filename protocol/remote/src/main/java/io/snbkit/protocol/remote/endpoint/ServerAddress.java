package io.snbkit.protocol.remote.endpoint;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds the URL of the servers that a driver's property file names. */
public final class ServerAddress {
  private ServerAddress() {}

  /**
   * Starts from {@code url}, or from loopback, and lets {@code host} and {@code port} replace those
   * parts. Either {@code url} or {@code host} may list several servers. The connector decides the
   * protocol; the URL's scheme decides only whether to use TLS.
   */
  public static String url(Map<String, String> properties, String scheme, int defaultPort) {
    if (properties.keySet().stream().anyMatch(Token.SETTING::equalsIgnoreCase)) {
      throw new InvalidArgumentException(
          "the driver copies every property into its output, so a token cannot be one; "
              + Token.REMEDY);
    }
    String given = value(properties, "url", "127.0.0.1");
    List<String> urls = ServerList.split(given.contains("://") ? given : scheme + "://" + given);
    String hosts = value(properties, "host", "");
    if (urls.size() > 1 && !hosts.isEmpty()) {
      throw new InvalidArgumentException(
          "url lists several servers, and host is set too; remove one of the two");
    }
    List<String> servers = new ArrayList<>();
    for (String url : urls) {
      for (String host : Stream.of(hosts.split(",")).map(String::strip).toList()) {
        servers.add(serverUrl(url, host, value(properties, "port", ""), scheme, defaultPort));
      }
    }
    return String.join(",", servers);
  }

  private static String serverUrl(
      String given, String newHost, String newPort, String scheme, int defaultPort) {
    ServerUrl url = ServerUrl.parse(given, scheme + "://127.0.0.1:" + defaultPort);
    String givenScheme = url.scheme();
    if (!givenScheme.matches("(http|grpc)s?")) {
      throw new InvalidArgumentException(
          "url is '%s'; start it with %s://".formatted(Secrets.url(given), scheme));
    }
    String host = newHost.isEmpty() ? url.host() : newHost;
    int port = url.portOr(defaultPort);
    return scheme
        + (givenScheme.endsWith("s") ? "s://" : "://")
        + (host.matches("[0-9a-fA-F]*:[0-9a-fA-F]*:.*") ? "[" + host + "]" : host)
        + ":"
        + (newPort.isEmpty() ? Integer.toString(port) : newPort)
        + url.rawPath()
        + (url.rawQuery() == null ? "" : "?" + url.rawQuery());
  }

  private static String value(Map<String, String> properties, String key, String fallback) {
    String value = properties.getOrDefault(key, "").strip();
    return value.isEmpty() ? fallback : value;
  }
}
