package io.snbkit.acid.internal.history;

import java.util.List;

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

  /** Returns a list or an element as a witness should show it. */
  String of(long number) {
    return number < Long.MIN_VALUE + names.size()
        ? names.get((int) (number - Long.MIN_VALUE))
        : Long.toString(number);
  }
}
