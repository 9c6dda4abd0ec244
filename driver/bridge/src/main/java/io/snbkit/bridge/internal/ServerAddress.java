package io.snbkit.bridge.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Endpoint;
import java.net.URI;
import java.util.Locale;
import java.util.Map;

/** The server that a driver's property file names. */
public final class ServerAddress {
  private ServerAddress() {}

  /**
   * Starts from {@code url}, or from loopback, and lets {@code host} and {@code port} replace those
   * parts. The connector decides the protocol; the URL's scheme decides only whether to use TLS.
   */
  public static String url(Map<String, String> properties, String scheme, int defaultPort) {
    String given = value(properties, "url", "127.0.0.1");
    URI url =
        Endpoint.uri(
            given.contains("://") ? given : scheme + "://" + given,
            scheme + "://127.0.0.1:" + defaultPort);
    String givenScheme = url.getScheme().toLowerCase(Locale.ROOT);
    if (!givenScheme.matches("(http|grpc)s?")) {
      throw new InvalidArgumentException(
          "url is '%s'; start it with %s://".formatted(Display.url(given), scheme));
    }
    String host = value(properties, "host", url.getHost());
    return scheme
        + (givenScheme.endsWith("s") ? "s://" : "://")
        + (host.matches("[0-9a-fA-F]*:[0-9a-fA-F]*:.*") ? "[" + host + "]" : host)
        + ":"
        + value(
            properties, "port", Integer.toString(url.getPort() < 0 ? defaultPort : url.getPort()))
        + url.getRawPath()
        + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery());
  }

  private static String value(Map<String, String> properties, String key, String fallback) {
    String value = properties.getOrDefault(key, "").strip();
    return value.isEmpty() ? fallback : value;
  }
}
