package io.snbkit.bridge.internal.hosted;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.SnbException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Keeps the passwords of a property file out of what a {@code Db} logs and throws. */
final class Secrets {
  private static final String NAME =
      "(passw(or)?d|passphrase|pwd|secret|token|credentials?|api.?key)";
  private static final Pattern KEY = Pattern.compile("(?i).*" + NAME + ".*|(.*[._-])?pass");
  private static final List<Pattern> IN_A_URL =
      List.of(
          Pattern.compile("://[^/:@]*:([^/]+)@"), Pattern.compile("(?i)" + NAME + "=([^&;\\s]+)"));

  private final List<String> values;

  Secrets(Map<String, String> properties) {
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

  String hide(String text) {
    String hidden = text;
    for (String value : values) {
      hidden = hidden.replace(value, "***");
    }
    return hidden;
  }

  /** The failure itself, or a likeness of it if any of its causes would show a password. */
  Throwable hide(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    if (values.stream().noneMatch(trace.toString()::contains)) {
      return failure;
    }
    List<Throwable> chain = Causes.of(failure);
    Throwable likeness = null;
    for (int i = chain.size() - 1; i >= 0; i--) {
      Throwable link = chain.get(i);
      likeness =
          link instanceof SnbException typed
              ? typed.code().exception(hide(typed.getMessage()), likeness)
              : new Exception(hide(link.toString()), likeness);
    }
    return requireNonNull(likeness);
  }
}
