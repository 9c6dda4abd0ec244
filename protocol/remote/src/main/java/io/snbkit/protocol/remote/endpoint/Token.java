package io.snbkit.protocol.remote.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.secrets.Credentials;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A bearer token. Its {@link #toString} hides the value. */
public final class Token {
  public static final String SETTING = "token";
  public static final String FILE_SETTING = "tokenFile";
  public static final String REMEDY =
      "set SNBKIT_TOKEN, or name a file with SNBKIT_TOKEN_FILE, --token-file or the key tokenFile";

  /** With this setting, a connector sends only a token that its own URL names. */
  public static final String WITHHELD_SETTING = "snbkit.withholdSharedToken";

  private static final String SCHEME = "Bearer ";
  private static final Pattern FORM = Pattern.compile("[!-~]{1,4096}");

  private final String value;

  private Token(String value) {
    this.value = value;
  }

  /** Checks a token's form. {@code source} names the token in the error message. */
  public static Token of(String text, String source) {
    if (!FORM.matcher(text.strip()).matches()) {
      throw new InvalidArgumentException(
          "%s must be one word of 1 to 4,096 ASCII characters; 'openssl rand -hex 32' makes one"
              .formatted(source));
    }
    return new Token(text.strip());
  }

  /** Finds the token that a server demands of its clients. Settings override the environment. */
  public static Optional<Token> find(
      Map<String, String> settings, Map<String, String> environment) {
    return find(settings, environment, Credentials.TOKEN_VARIABLE);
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

  /** Finds the token that a connector sends. Settings override the environment. */
  static Optional<Token> toSend(Map<String, String> settings, Map<String, String> environment) {
    return find(
        settings,
        settings.containsKey(WITHHELD_SETTING) ? Map.of() : environment,
        Credentials.outgoingTokenVariable());
  }

  /** Returns whether the environment names a token for the connectors, without reading a file. */
  public static boolean isIn(Map<String, String> environment) {
    String variable = Credentials.outgoingTokenVariable();
    return Credentials.variable(environment, variable).isPresent()
        || Credentials.variable(environment, variable + "_FILE").isPresent();
  }

  public String value() {
    return value;
  }

  /** Returns the value of the {@code Authorization} header. */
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
