package io.snbkit.sdk.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The passwords and tokens among some properties. */
public final class SecretValues {
  private static final String NAME =
      "(passw(or)?d|passphrase|pwd|secret|token|credentials?|(api|access|private).?key)";
  private static final Pattern KEY =
      Pattern.compile(
          "(?i:.*" + NAME + ".*|(.*[._-])?(pass|auth|authorization))|.*[a-z](Pass|Auth)");
  private static final List<Pattern> IN_A_URL =
      List.of(
          Pattern.compile("://[^/:@]*:([^/]+)@"),
          // One with a slash, which a port and a path before a later @ must not be taken for.
          Pattern.compile("://[^/:@]*:(?!\\d+[/?;])(\\S+)@"),
          Pattern.compile("jdbc:oracle:\\w+:[^/@]+/(\\S+)@"),
          Pattern.compile("(?i)" + NAME + "=([^&;\\s]+)"));

  private final List<String> values;

  public SecretValues(Map<String, String> properties) {
    List<String> found = new ArrayList<>();
    properties.forEach(
        (key, value) -> {
          if (KEY.matcher(key).matches()) {
            found.add(value.strip());
          }
          IN_A_URL.stream()
              .flatMap(pattern -> pattern.matcher(value).results())
              .forEach(match -> found.add(match.group(match.groupCount())));
        });
    // The longest goes first, in case it contains another.
    values =
        found.stream()
            .filter(value -> !value.isEmpty())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
  }

  public String hide(String text) {
    String hidden = text;
    for (String value : values) {
      hidden = hidden.replace(value, "***");
    }
    return hidden;
  }

  /** One property's value, fit to be shown. */
  public static String shown(String key, String value) {
    return new SecretValues(Map.of(key, value)).hide(value);
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  public boolean areIn(String text) {
    return values.stream().anyMatch(text::contains);
  }
}
