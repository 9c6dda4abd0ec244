package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.ResultsFile.Line;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The lines that a validation is to check.
 *
 * @param executions how many lines of each variant count after a batch; without it, all of them
 */
public record LineSelection(Set<Variant> variants, OptionalInt executions) {
  public static final LineSelection ALL =
      new LineSelection(Set.of(Variant.values()), OptionalInt.empty());

  /**
   * Finds the variants that people call BI5, Q2a or 2a. A query's number means all its variants.
   */
  public static Set<Variant> variantsNamed(List<String> names) {
    Set<Variant> variants = EnumSet.noneOf(Variant.class);
    for (String name : names.isEmpty() ? List.of("") : names) {
      String label = name.strip().replaceFirst("(?i)^(bi|q)[-_ ]?", "");
      List<Variant> named =
          Arrays.stream(Variant.values())
              .filter(
                  variant ->
                      variant.label().equalsIgnoreCase(label)
                          || Integer.toString(variant.query().number()).equals(label))
              .toList();
      if (named.isEmpty()) {
        throw new InvalidArgumentException(
            "%s is not a BI query; give BI1 to BI20, or a variant such as 2a"
                .formatted(Display.value(name)));
      }
      variants.addAll(named);
    }
    return variants;
  }

  static String names(Collection<Variant> variants) {
    return variants.stream().sorted().map(Variant::toString).collect(Collectors.joining(", "));
  }

  static Variant variantOf(Line line) {
    return line.answer().read().variant();
  }

  /**
   * Cuts a file into the blocks of reads that follow its batches. Lines that are sorted or shuffled
   * do not go through the variants again and again, and are one block.
   */
  static List<List<Line>> blocks(List<Line> lines) {
    List<List<Line>> blocks = new ArrayList<>();
    int start = 0;
    for (int i = 1; i <= lines.size(); i++) {
      if (i == lines.size() || variantOf(lines.get(i)).compareTo(variantOf(lines.get(i - 1))) < 0) {
        blocks.add(lines.subList(start, i));
        start = i;
      }
    }
    int variants = variantsIn(lines).size();
    boolean repeats =
        blocks.size() > 1
            && variantOf(blocks.get(0).get(0)) == variantOf(blocks.get(1).get(0))
            && blocks.subList(0, blocks.size() - 1).stream()
                .allMatch(block -> 2 * variantsIn(block).size() > variants);
    return repeats ? blocks : List.of(lines);
  }

  private static Set<Variant> variantsIn(List<Line> lines) {
    return lines.stream().map(LineSelection::variantOf).collect(Collectors.toSet());
  }

  /** Returns the selected lines of one block. */
  List<Line> of(List<Line> block) {
    Map<Variant, Integer> seen = new EnumMap<>(Variant.class);
    List<Line> selected = new ArrayList<>();
    for (Line line : block) {
      if (variants.contains(variantOf(line))
          && seen.merge(variantOf(line), 1, Integer::sum) <= executions.orElse(Integer.MAX_VALUE)) {
        selected.add(line);
      }
    }
    return selected;
  }

  boolean hasAllVariants() {
    return variants.size() == Variant.values().length;
  }

  /** Words what the selection leaves untested. */
  List<String> limits() {
    List<String> limits = new ArrayList<>();
    if (!hasAllVariants()) {
      limits.add("only " + names(variants));
    }
    executions.ifPresent(most -> limits.add("only the first " + most + " of each variant's lines"));
    return limits;
  }
}
