package io.snbkit.files.csv;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads lists as SQL, JSON and Python write them. An entry of Datagen's own lists may hold commas
 * and brackets too, so the entries must all be languages, all addresses or all ids.
 */
final class ExportedLists {
  private static final Pattern BRACKETS = Pattern.compile("\\{.*\\}|\\[.*\\]");
  private static final Pattern QUOTES = Pattern.compile("^([\"'])(.*)\\1$");
  private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}(-[A-Za-z]+)?");
  private static final Pattern ADDRESS = Pattern.compile("[^@]+@[\\p{L}0-9._-]+");
  private static final Pattern ID = Pattern.compile("-?[0-9]+");

  private ExportedLists() {}

  /** Returns nothing if the text is no such list. */
  static Optional<List<String>> entries(String text, boolean ofIds) {
    if (text.indexOf(',') < 0 && !text.startsWith("{") && !text.startsWith("[")) {
      return Optional.empty();
    }
    String inside = BRACKETS.matcher(text).matches() ? text.substring(1, text.length() - 1) : text;
    if (inside.isEmpty()) {
      return Optional.of(List.of());
    }
    List<String> entries =
        Arrays.stream(inside.split(",", -1))
            .map(entry -> QUOTES.matcher(entry.strip()).replaceFirst("$2"))
            .toList();
    List<Pattern> kinds = ofIds ? List.of(ID) : List.of(LANGUAGE, ADDRESS);
    return text.indexOf(';') < 0
            && kinds.stream().anyMatch(kind -> entries.stream().allMatch(kind.asMatchPredicate()))
        ? Optional.of(entries)
        : Optional.empty();
  }
}
