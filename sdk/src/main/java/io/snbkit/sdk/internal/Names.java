package io.snbkit.sdk.internal;

import io.snbkit.sdk.InvalidArgumentException;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Enum constants as users and the wire spell them: in lower case, with hyphens. */
public final class Names {
  private Names() {}

  public static String id(Enum<?> constant) {
    return id(constant.name());
  }

  public static String id(String constantName) {
    return constantName.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static String list(Collection<? extends Enum<?>> constants) {
    return constants.stream().map(Names::id).collect(Collectors.joining(", "));
  }

  /** Takes any letter case, and spaces or underscores for the hyphens. */
  static String asId(String typed) {
    return typed.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]+", "-");
  }

  /** Finds a constant however its id is typed. */
  public static <E extends Enum<E>> E parse(Class<E> type, String text, Map<String, E> aliases) {
    String typed = asId(text);
    return EnumSet.allOf(type).stream()
        .filter(constant -> id(constant).equals(typed))
        .findFirst()
        .or(() -> Optional.ofNullable(aliases.get(typed)))
        .orElseThrow(
            () ->
                new InvalidArgumentException(
                    "%s is not one of %s"
                        .formatted(Display.value(text), list(EnumSet.allOf(type)))));
  }
}
