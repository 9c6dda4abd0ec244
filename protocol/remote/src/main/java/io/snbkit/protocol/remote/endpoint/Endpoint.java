package io.snbkit.protocol.remote.endpoint;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.net.ssl.X509TrustManager;

/**
 * Where a remote backend is, and the settings that both connectors share. The keys and their units
 * are those of the connectors in published audits. A zero timeout means none.
 */
public record Endpoint(
    boolean tls,
    String host,
    int port,
    String path,
    Duration connectTimeout,
    Duration readTimeout,
    Optional<Duration> keepAlive,
    int maxIdleConnections,
    Optional<Token> token,
    Optional<X509TrustManager> trust,
    String transport,
    EncodingChoice encoding) {
  public static final int HTTP_PORT = 10_000;
  public static final int GRPC_PORT = 21_021;

  private static final int CONNECT_MILLIS = 10_000;
  private static final int READ_MILLIS = 300_000;
  private static final int IDLE_CONNECTIONS = 1024;
  private static final Duration DEFAULT_IDLE_TIME = Duration.ofSeconds(5);

  public static final List<String> KEYS =
      List.of(
          "connectTimeout",
          "readTimeout",
          "keepAliveDuration",
          "connectPoolMaxIdle",
          Transport.SETTING,
          EncodingChoice.SETTING,
          Token.FILE_SETTING,
          Trust.SETTING);

  /**
   * Parses one server's URL. Settings in its query override {@code settings}, which override the
   * environment. A scheme that ends in {@code s} means TLS.
   */
  public static Endpoint parse(String url, Map<String, String> settings, int defaultPort) {
    return parse(url, settings, defaultPort, new SecretFiles());
  }

  /** Parses a {@link ServerList}, in order. Each key is the server's name in messages. */
  public static Map<String, Endpoint> parseList(
      String list, Map<String, String> settings, int defaultPort) {
    SecretFiles files = new SecretFiles();
    Map<String, Endpoint> servers = new LinkedHashMap<>();
    for (String url : ServerList.split(list)) {
      Endpoint server = parse(url, settings, defaultPort, files);
      // A list has no login, and the path is not cut short, since two may differ only at the end.
      servers.putIfAbsent(url.split("[?#]", 2)[0], server);
    }
    return servers;
  }

  private static Endpoint parse(
      String url, Map<String, String> settings, int defaultPort, SecretFiles files) {
    String example =
        defaultPort == GRPC_PORT
            ? "grpc://127.0.0.1:" + GRPC_PORT
            : "http://127.0.0.1:" + HTTP_PORT;
    ServerUrl parsed = ServerUrl.parse(url, example);
    Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.putAll(settings);
    String query = parsed.query();
    if (query != null) {
      Arrays.stream(query.split("&")).forEach(pair -> addFromQuery(pair, all));
    }
    int keepAlive = number(all, "keepAliveDuration", "milliseconds", 1, -1);
    boolean tls = parsed.scheme().endsWith("s");
    return new Endpoint(
        tls,
        parsed.host(),
        parsed.portOr(defaultPort),
        parsed.rawPath().replaceFirst("/+$", ""),
        Duration.ofMillis(number(all, "connectTimeout", "milliseconds", 0, CONNECT_MILLIS)),
        Duration.ofMillis(number(all, "readTimeout", "milliseconds", 0, READ_MILLIS)),
        keepAlive < 0 ? Optional.empty() : Optional.of(Duration.ofMillis(keepAlive)),
        number(all, "connectPoolMaxIdle", "connections", 0, IDLE_CONNECTIONS),
        files.token(all),
        tls ? Trust.forHost(parsed.host(), files.trust(all)) : Optional.empty(),
        all.getOrDefault(Transport.SETTING, ""),
        EncodingChoice.parse(all.getOrDefault(EncodingChoice.SETTING, "")));
  }

  private static void addFromQuery(String pair, Map<String, String> settings) {
    String[] parts = pair.split("=", 2);
    if (parts[0].equalsIgnoreCase(Token.SETTING)) {
      throw new InvalidArgumentException(
          "a token does not belong in a URL, which others can see; " + Token.REMEDY);
    }
    // The value is not quoted, since it may be a secret.
    if (parts.length < 2 || KEYS.stream().noneMatch(parts[0]::equalsIgnoreCase)) {
      throw new InvalidArgumentException(
          "'%s' in the URL is not a setting; use key=value with one of %s"
              .formatted(Display.cut(parts[0]), String.join(", ", KEYS)));
    }
    settings.put(parts[0], parts[1]);
  }

  private static int number(
      Map<String, String> settings, String key, String unit, int least, int fallback) {
    String text = settings.getOrDefault(key, "").strip();
    if (text.isEmpty()) {
      return fallback;
    }
    long value = text.matches("[0-9]{1,10}") ? Long.parseLong(text) : -1;
    if (value < least || value > Integer.MAX_VALUE) {
      throw new InvalidArgumentException(
          "%s is '%s'; give a whole number of %s from %s to %s"
              .formatted(key, text, unit, least, Integer.MAX_VALUE));
    }
    return (int) value;
  }

  /** Returns how long an idle connection or stream is kept for the next call. */
  public Duration idleTime() {
    return keepAlive.orElse(DEFAULT_IDLE_TIME);
  }

  /** Returns the URL without its settings. {@code scheme} is the scheme without TLS. */
  public String address(String scheme) {
    return scheme + (tls ? "s" : "") + "://" + host + ":" + port + path;
  }

  /** Reads each token file and certificate file only once, since it may be a pipe. */
  private static final class SecretFiles {
    private final Map<String, Optional<Token>> tokens = new HashMap<>();
    private final Map<String, Optional<X509TrustManager>> trusts = new HashMap<>();

    Optional<Token> token(Map<String, String> settings) {
      return tokens.computeIfAbsent(
          settings.getOrDefault(Token.FILE_SETTING, ""),
          unused -> Token.toSend(settings, System.getenv()));
    }

    Optional<X509TrustManager> trust(Map<String, String> settings) {
      return trusts.computeIfAbsent(
          settings.getOrDefault(Trust.SETTING, ""),
          unused -> Trust.find(settings, System.getenv()));
    }
  }
}
