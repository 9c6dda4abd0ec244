package io.snbkit.sdk.text;

import io.snbkit.sdk.InvalidArgumentException;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Spells enum constants as users and the wire do: in lower case, with hyphens. */
public final class EnumNames {
  private EnumNames() {}

  public static String id(Enum<?> constant) {
    return id(constant.name());
  }

  public static String id(String constantName) {
    return constantName.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static String list(Collection<? extends Enum<?>> constants) {
    return constants.stream().map(EnumNames::id).collect(Collectors.joining(", "));
  }

  /** Normalises a typed name, which may have capitals, and spaces or underscores for hyphens. */
  public static String asId(String typed) {
    return typed.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]+", "-");
  }

  /** Finds a constant however its id is typed. */
  public static <E extends Enum<E>> E parse(Class<E> type, String text, Map<String, E> aliases) {
    String typed = asId(text);
    Set<E> all = EnumSet.allOf(type);
    E found =
        all.stream().filter(one -> id(one).equals(typed)).findAny().orElse(aliases.get(typed));
    if (found == null) {
      throw new InvalidArgumentException(Display.value(text) + " is not one of " + list(all));
    }
    return found;
  }
}
