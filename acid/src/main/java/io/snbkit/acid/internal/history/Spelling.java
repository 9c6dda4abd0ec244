package io.snbkit.acid.internal.history;

import io.snbkit.sdk.text.Display;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives the lists and elements of a history the names that its file has for them. The checker knows
 * only numbers, while Jepsen also has keywords and strings.
 *
 * @param names what the numbers from {@link Long#MIN_VALUE} upwards stand for. Any other number
 *     stands for itself.
 */
public record Spelling(List<String> names) {
  public static final Spelling NUMBERS = new Spelling(List.of());

  public Spelling {
    names = List.copyOf(names);
  }

  /** Returns a list, an element or a client as a witness should show it. */
  String of(long number) {
    return number < Long.MIN_VALUE + names.size()
        ? names.get((int) (number - Long.MIN_VALUE))
        : Long.toString(number);
  }

  /** Gives each name a number while a file is read. */
  static final class Builder {
    private static final long FIRST_PLAIN = Long.MIN_VALUE + Integer.MAX_VALUE;

    private final Map<String, Long> numbers = new LinkedHashMap<>();

    long number(String name) {
      return numbers.computeIfAbsent(name, unused -> Long.MIN_VALUE + numbers.size());
    }

    long number(long plain) {
      return plain < FIRST_PLAIN ? number(Long.toString(plain)) : plain;
    }

    Spelling build() {
      return new Spelling(numbers.keySet().stream().map(Display::cut).toList());
    }
  }
}
