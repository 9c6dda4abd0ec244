package io.snbkit.sdk.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnauthenticatedException;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A bearer token. Printing it shows nothing. */
public final class Token {
  public static final String SETTING = "token";
  public static final String FILE_SETTING = "tokenFile";
  public static final String REMEDY =
      "set SNBKIT_TOKEN, or name a file with SNBKIT_TOKEN_FILE, --token-file or the key tokenFile";

  /** With this setting, a connector sends only a token that its own URL names. */
  public static final String WITHHELD_SETTING = "snbkit.withholdSharedToken";

  private static final String VARIABLE = "SNBKIT_TOKEN";
  private static final String BACKEND_VARIABLE = "SNBKIT_BACKEND_TOKEN";
  private static final String SCHEME = "Bearer ";
  private static final Pattern FORM = Pattern.compile("[!-~]{1,4096}");

  // This belongs to the process, as its environment does, because a connector may be opened by a Db
  // class that passes on none of our settings.
  private static volatile String variableToSend = VARIABLE;

  private final String value;

  private Token(String value) {
    this.value = value;
  }

  /** {@code source} names the token in a message. */
  public static Token of(String text, String source) {
    if (!FORM.matcher(text.strip()).matches()) {
      throw new InvalidArgumentException(
          "%s must be one word of 1 to 4,096 ASCII characters; 'openssl rand -hex 32' makes one"
              .formatted(source));
    }
    return new Token(text.strip());
  }

  /** The token that a server demands of its clients. The settings beat the environment. */
  public static Optional<Token> find(
      Map<String, String> settings, Map<String, String> environment) {
    return find(settings, environment, VARIABLE);
  }

  private static Optional<Token> find(
      Map<String, String> settings, Map<String, String> environment, String variable) {
    String file = settings.getOrDefault(FILE_SETTING, "").strip();
    if (!file.isEmpty()) {
      return Optional.of(
          of(Credentials.secretIn(file, "--token-file or tokenFile"), "the token in " + file));
    }
    return Credentials.variable(settings, SETTING)
        .map(text -> of(text, "the setting token"))
        .or(
            () ->
                Credentials.secret(environment, variable)
                    .map(text -> of(text, "the token of %1$s or %1$s_FILE".formatted(variable))));
  }

  /** The token that a connector sends. The settings beat the environment. */
  static Optional<Token> toSend(Map<String, String> settings, Map<String, String> environment) {
    return find(
        settings, settings.containsKey(WITHHELD_SETTING) ? Map.of() : environment, variableToSend);
  }

  /** Whether the environment gives the connectors a token. It reads no file. */
  public static boolean isIn(Map<String, String> environment) {
    return Credentials.variable(environment, variableToSend).isPresent()
        || Credentials.variable(environment, variableToSend + "_FILE").isPresent();
  }

  /**
   * Declares this process a server in front of a backend. From now on {@code SNBKIT_TOKEN} is its
   * clients' secret, and its connectors send {@code SNBKIT_BACKEND_TOKEN} or the content of {@code
   * SNBKIT_BACKEND_TOKEN_FILE}.
   */
  public static void reserveVariableForClients() {
    variableToSend = BACKEND_VARIABLE;
  }

  public String value() {
    return value;
  }

  /** The value of the {@code Authorization} header. */
  public String header() {
    return SCHEME + value;
  }

  /** Says why a request with this {@code Authorization} header is refused, if it is. */
  public Optional<UnauthenticatedException> refusal(@Nullable String header) {
    String problem;
    if (header == null) {
      problem = "the server needs a bearer token, and the request has none";
    } else if (!header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
      problem = "the server needs a bearer token, and the Authorization header holds none";
    } else if (!MessageDigest.isEqual(
        header.substring(SCHEME.length()).strip().getBytes(UTF_8), value.getBytes(UTF_8))) {
      problem = "the request's token is wrong: it is not the one that the server was started with";
    } else {
      return Optional.empty();
    }
    return Optional.of(new UnauthenticatedException(problem + "; " + REMEDY));
  }

  @Override
  public String toString() {
    return "***";
  }
}
