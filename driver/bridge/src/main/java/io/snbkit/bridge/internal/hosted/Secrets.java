package io.snbkit.bridge.internal.hosted;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.SecretValues;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the passwords of a property file out of what a {@code Db} logs and throws. */
final class Secrets {
  private final SecretValues values;

  Secrets(Map<String, String> properties) {
    values = new SecretValues(properties);
  }

  String hide(String text) {
    return values.hide(text);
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
        .anyMatch(message -> message != null && values.areIn(message));
  }

  private Throwable likeness(Throwable link, @Nullable Throwable cause) {
    return link instanceof SnbException typed
        ? typed.code().exception(hide(typed.getMessage()), cause)
        : new Exception(hide(link.toString()), cause);
  }
}
