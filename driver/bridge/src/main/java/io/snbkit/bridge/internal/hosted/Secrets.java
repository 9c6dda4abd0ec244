package io.snbkit.bridge.internal.hosted;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.SnbException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  /**
   * Replaces each cause that shows a password, and those that lead to it, by a likeness. The causes
   * below stay, since one of them may mark an outage.
   */
  Throwable hide(Throwable failure) {
    List<Throwable> chain = Causes.of(failure);
    Throwable shown = null;
    boolean replacing = false;
    for (int i = chain.size() - 1; i >= 0; i--) {
      Throwable link = chain.get(i);
      replacing |= showsOne(link);
      shown = replacing ? likeness(link, shown) : link;
    }
    return requireNonNull(shown);
  }

  private boolean showsOne(Throwable link) {
    return Stream.concat(
            Stream.of(link),
            Arrays.stream(link.getSuppressed()).flatMap(other -> Causes.of(other).stream()))
        .map(Throwable::getMessage)
        .anyMatch(message -> message != null && values.stream().anyMatch(message::contains));
  }

  private Throwable likeness(Throwable link, @Nullable Throwable cause) {
    return link instanceof SnbException typed
        ? typed.code().exception(hide(typed.getMessage()), cause)
        : new Exception(hide(link.toString()), cause);
  }
}
