package io.snbkit.dataset.parameters;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The names of one kind by their numbers, and which of them can be a parameter. */
final class Names {
  /** The driver's reader gives a meaning to quotes, and a spreadsheet drops spaces at the ends. */
  private static final Pattern UNWRITABLE = Pattern.compile("[|\"\r\n]|^\\s|\\s$|^$");

  static final String PLACEHOLDER = "Unknown";

  private final List<String> names;
  private final BitSet usable = new BitSet();

  /** A name is usable if a parameter file can hold it, and it stands for one number alone. */
  Names(List<String> names) {
    this.names = names;
    Map<String, Long> uses =
        names.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    for (int number = 0; number < names.size(); number++) {
      String name = names.get(number);
      usable.set(number, uses.getOrDefault(name, 0L) == 1 && !UNWRITABLE.matcher(name).find());
    }
  }

  int size() {
    return names.size();
  }

  String of(int number) {
    return names.get(number);
  }

  boolean isUsable(int number) {
    return number >= 0 && usable.get(number);
  }

  IntStream usable() {
    return usable.stream();
  }

  /** Returns the usable name at this position, or a placeholder if there are too few. */
  String orPlaceholder(int position) {
    return usable().skip(position).mapToObj(names::get).findFirst().orElse(PLACEHOLDER);
  }
}
