package io.snbkit.sdk.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.secrets.SecretPositions.Span;
import io.snbkit.sdk.text.Display;
import java.io.File;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Masks passwords and tokens in everything that snbkit shows or stores.
 *
 * <p>The static methods go by position alone, so their result does not depend on the secret. An
 * instance also knows the secrets of some settings, and finds those in free text. It is immutable.
 */
public final class Secrets {
  /** Knows no secret's value, and so masks by position alone. */
  public static final Secrets BY_POSITION = new Secrets(List.of());

  private static final String MASK = "***";
  // A chain of causes may be a circle.
  private static final int LONGEST_CHAIN = 32;

  private static final Pattern USER_KEY = Pattern.compile("(?is).*user(.?name)?");
  private static final Pattern NAMING_KEY =
      Pattern.compile("(?is).*(user|name|db|database|schema|host|server|port|dir|path|file)");
  private static final Pattern SECRET_VARIABLE =
      Pattern.compile("(?!(OLD)?PWD$).*(PASSWORD|PWD|SECRET|TOKEN|_AUTH)(_FILE)?|SNBKIT_USER");

  private final List<String> wholeValues;
  private final List<KnownSecret> known;

  private Secrets(List<Map.Entry<String, String>> settings) {
    Set<String> users = new HashSet<>();
    Set<String> names = new HashSet<>();
    List<String> secrets = new ArrayList<>();
    for (Map.Entry<String, String> setting : settings) {
      String key = setting.getKey();
      String value = setting.getValue().strip();
      secrets.addAll(secretsOf(key, value));
      if (SecretPositions.isSecretKey(key)) {
        secrets.addAll(SecretPositions.namesAFile(key) ? contentOf(value) : List.of());
      } else if (value.contains("://") || value.startsWith("jdbc:")) {
        names.addAll(Arrays.asList(value(key, value).split("[/:@?&;=,]")));
      } else if (NAMING_KEY.matcher(key).matches()) {
        names.add(value);
        names.addAll(Arrays.asList(value.split("/")));
        users.addAll(USER_KEY.matcher(key).matches() ? List.of(value) : List.of());
      }
    }
    wholeValues =
        secrets.stream()
            .flatMap(Secrets::spellings)
            .distinct()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    known =
        Stream.concat(wholeValues.stream(), secrets.stream().flatMap(Secrets::parts))
            .filter(secret -> !secret.isBlank())
            .distinct()
            .map(secret -> new KnownSecret(secret, names.contains(secret), users))
            .toList();
  }

  /** The files that the environment names are read only when an error first needs this. */
  private static final class OfEnvironment {
    static final Secrets SECRETS = of(Map.of());
  }

  /** Masks the text of a server's error, which goes on into results and reports. */
  public static String inAnswer(String text) {
    return OfEnvironment.SECRETS.hide(text);
  }

  /** Knows the secrets among these properties, and those of this process's environment. */
  public static Secrets of(Map<String, String> properties) {
    return of(properties, System.getenv());
  }

  public static Secrets of(Map<String, String> properties, Map<String, String> environment) {
    return withEnvironment(properties.entrySet().stream(), environment);
  }

  /** Knows the secrets on a command line, and those of this process's environment. */
  public static Secrets ofArguments(List<String> arguments) {
    List<Map.Entry<String, String>> settings = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      String previous = i > 0 ? arguments.get(i - 1) : "";
      boolean isAValue =
          SecretPositions.isSecretOption(previous) || (i > 1 && arguments.get(i - 2).equals("-p"));
      settings.add(Map.entry(isAValue ? previous : "", arguments.get(i)));
    }
    return withEnvironment(settings.stream(), System.getenv());
  }

  private static Secrets withEnvironment(
      Stream<Map.Entry<String, String>> settings, Map<String, String> environment) {
    Stream<Map.Entry<String, String>> variables =
        environment.entrySet().stream()
            .filter(variable -> SECRET_VARIABLE.matcher(variable.getKey()).matches());
    return new Secrets(Stream.concat(settings, variables).toList());
  }

  /** Returns a URL without its login and its settings, on one line and cut short if long. */
  public static String url(String url) {
    String masked = masked(url, SecretPositions.inValue(url));
    String withoutLogin = masked.replaceFirst("//[^/?]*:\\*\\*\\*@", "//");
    String end = url.contains("//") ? "[?&;#\\s]" : "[?&;]";
    return Display.cut(withoutLogin.split(end, 2)[0].replaceFirst("//.*@", "//"));
  }

  /** Returns one property's value, with a mask in the place of each secret. */
  public static String value(String key, String value) {
    return SecretPositions.isSecretKey(key) && !value.isBlank()
        ? MASK
        : masked(value, SecretPositions.inValue(value));
  }

  /** Tells whether any property holds a secret itself, and not just the name of its file. */
  public static boolean areAmong(Map<String, String> properties) {
    return properties.entrySet().stream()
        .anyMatch(property -> !secretsOf(property.getKey(), property.getValue()).isEmpty());
  }

  /** Masks free text of any number of lines, such as a log or a dump of properties. */
  public String hide(String text) {
    List<Span> spans = new ArrayList<>(SecretPositions.inText(text, wholeValues));
    known.forEach(secret -> spans.addAll(secret.in(text)));
    return masked(text, spans);
  }

  /**
   * Replaces each cause that shows a secret, and those that lead to it, by a masked copy. The
   * causes below stay, since one of them may mark an outage.
   */
  public Throwable hide(Throwable failure) {
    List<Throwable> chain = causes(failure).toList();
    Throwable shown = null;
    boolean replacing = false;
    for (int i = chain.size() - 1; i >= 0; i--) {
      Throwable link = chain.get(i);
      replacing |= showsASecret(link);
      shown = replacing ? maskedCopy(link, shown) : link;
    }
    return requireNonNull(shown);
  }

  private static Stream<Throwable> causes(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(LONGEST_CHAIN);
  }

  private boolean showsASecret(Throwable link) {
    return Stream.concat(Stream.of(link), Stream.of(link.getSuppressed()).flatMap(Secrets::causes))
        .map(Throwable::getMessage)
        .anyMatch(message -> message != null && !hide(message).equals(message));
  }

  private Throwable maskedCopy(Throwable link, @Nullable Throwable cause) {
    return link instanceof SnbException typed
        ? typed.code().exception(hide(typed.getMessage()), cause)
        : new Exception(hide(link.toString()), cause);
  }

  private static List<String> secretsOf(String key, String value) {
    if (SecretPositions.isSecretKey(key)) {
      return value.isBlank() || SecretPositions.namesAFile(key) ? List.of() : List.of(value);
    }
    return SecretPositions.inValue(value).stream()
        .map(span -> value.substring(span.start(), span.end()))
        .toList();
  }

  /** Reads a secret's file. A pipe is left alone, since its secret can be read only once. */
  private static List<String> contentOf(String file) {
    try {
      return new File(file).isFile() ? List.of(Credentials.secretIn(file, "a secret")) : List.of();
    } catch (InvalidArgumentException e) {
      // The code that needs the secret reports the file's fault.
      return List.of();
    }
  }

  /** Returns the secret as a URL, a property file and JSON encode it, and as a URL decodes it. */
  private static Stream<String> spellings(String secret) {
    String encoded = URLEncoder.encode(secret, UTF_8);
    return Stream.of(
        secret,
        decoded(secret),
        decoded(secret.replace("+", "%2B")),
        encoded,
        encoded.replace("+", "%20"),
        secret.replaceAll("[\\\\:=#!]", "\\\\$0"),
        secret.replaceAll("[\\\\\"]", "\\\\$0"));
  }

  private static String decoded(String secret) {
    try {
      return URLDecoder.decode(secret, UTF_8);
    } catch (IllegalArgumentException e) {
      // The percent sign stands for itself.
      return secret;
    }
  }

  /**
   * Returns the parts that a library may take for the secret and then quote: the text without its
   * quotes, up to a delimiter, after a user or a scheme such as {@code Bearer}, or one line of it.
   */
  private static Stream<String> parts(String secret) {
    return Stream.concat(
            Stream.of(
                secret.replaceFirst("(?s)^[\"'{](.+)[\"'}]$", "$1"),
                secret.split("&", 2)[0],
                secret.split(";", 2)[0],
                secret.replaceFirst("^(?:(?:Bearer|Basic) |\\w+[/:])", "")),
            secret.lines().map(String::strip))
        .flatMap(part -> Stream.of(part, decoded(part)));
  }

  /** Spans that overlap or touch get one mask, which says nothing of their length. */
  private static String masked(String text, List<Span> spans) {
    StringBuilder shown = new StringBuilder();
    int hiddenUpTo = -1;
    for (Span span : spans.stream().sorted(Comparator.comparingInt(Span::start)).toList()) {
      if (span.start() > hiddenUpTo) {
        shown.append(text, Math.max(0, hiddenUpTo), span.start()).append(MASK);
      }
      hiddenUpTo = Math.max(hiddenUpTo, span.end());
    }
    return shown.append(text, Math.max(0, hiddenUpTo), text.length()).toString();
  }
}
