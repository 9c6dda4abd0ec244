package io.snbkit.protocol.remote.endpoint;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Secrets;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A URL with a scheme, one host and a possible port. Unlike {@link URI}, it takes a host name with
 * an underscore, as Compose gives to containers.
 */
public final class ServerUrl {
  private static final int MAX_PORT = 65_535;
  private static final Pattern HOST_NAME =
      Pattern.compile("[^/?#]*//(?:[^/?#@]*@)?([\\w-][\\w.-]*+)(?![^:/?#])");

  // The URI holds a placeholder in place of a host name with an underscore.
  private final URI uri;
  private final String host;

  private ServerUrl(URI uri, String host) {
    this.uri = uri;
    this.host = host;
  }

  /** Parses a URL. The error for a wrong URL advises writing it like {@code example}. */
  public static ServerUrl parse(String url, String example) {
    Matcher name = HOST_NAME.matcher(url);
    boolean needsPlaceholder =
        name.lookingAt() && hasUnderscore(name.group(1)) && !name.group(1).contains("..");
    String standard =
        needsPlaceholder
            ? url.substring(0, name.start(1)) + "host" + url.substring(name.end(1))
            : url;
    String problem;
    try {
      URI uri = new URI(standard).parseServerAuthority();
      if (uri.getScheme() == null || uri.getHost() == null) {
        problem = "it has no host";
      } else if (uri.getPort() == 0 || uri.getPort() > MAX_PORT) {
        problem = "the port is not between 1 and " + MAX_PORT;
      } else {
        return new ServerUrl(uri, needsPlaceholder ? name.group(1) : uri.getHost());
      }
    } catch (URISyntaxException e) {
      // The exception's message holds the whole URL, and so perhaps a password.
      problem = e.getReason();
    }
    throw new InvalidArgumentException(
        "'%s' is not a server's URL (%s); write it as %s"
            .formatted(Secrets.url(url), problem, example));
  }

  /** Finds the host names that resolvers accept, but that the JDK's URI and TLS refuse. */
  public static boolean hasUnderscore(String host) {
    return host.contains("_") && !host.startsWith("[");
  }

  public String scheme() {
    return uri.getScheme().toLowerCase(Locale.ROOT);
  }

  /** Returns the decoded text before an {@code @}. */
  public @Nullable String login() {
    return uri.getUserInfo();
  }

  /** Returns the host. An IPv6 address keeps its brackets. */
  public String host() {
    return host;
  }

  public int portOr(int fallback) {
    return uri.getPort() < 0 ? fallback : uri.getPort();
  }

  public String path() {
    return uri.getPath();
  }

  String rawPath() {
    return uri.getRawPath();
  }

  public @Nullable String query() {
    return uri.getQuery();
  }

  @Nullable String rawQuery() {
    return uri.getRawQuery();
  }
}
