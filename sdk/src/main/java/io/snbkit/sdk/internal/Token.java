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

  private static final String VARIABLE = "SNBKIT_TOKEN";
  private static final String SCHEME = "Bearer ";
  private static final Pattern FORM = Pattern.compile("[!-~]{1,4096}");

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

  /** The settings beat the environment. */
  public static Optional<Token> find(
      Map<String, String> settings, Map<String, String> environment) {
    String file = settings.getOrDefault(FILE_SETTING, "").strip();
    if (!file.isEmpty()) {
      return Optional.of(
          of(Credentials.secretIn(file, "--token-file or tokenFile"), "the token in " + file));
    }
    return Credentials.variable(settings, SETTING)
        .map(text -> of(text, "the setting token"))
        .or(
            () ->
                Credentials.secret(environment, VARIABLE)
                    .map(text -> of(text, "the token of SNBKIT_TOKEN or SNBKIT_TOKEN_FILE")));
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
