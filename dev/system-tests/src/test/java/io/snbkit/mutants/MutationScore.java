package io.snbkit.mutants;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Holds the names of all mutants and of the caught ones, and sets the reasons against them. */
record MutationScore(List<String> mutants, Set<String> caught, List<Reason> reasons) {
  /** Returns a line for each survivor without a reason, and for each rule that is wrong. */
  List<String> complaints() {
    List<String> complaints = new ArrayList<>();
    for (String mutant : mutants) {
      if (!caught.contains(mutant) && reasonFor(mutant).isEmpty()) {
        complaints.add("survives without a reason: " + mutant);
      }
    }
    for (Reason reason : reasons) {
      mutants.stream()
          .filter(reason::covers)
          .filter(caught::contains)
          .forEach(name -> complaints.add("is caught, yet has a reason: " + name));
    }
    return complaints;
  }

  /** Lists the rules that cover none of these mutants. */
  static List<String> idle(List<Reason> reasons, List<String> mutants) {
    return reasons.stream()
        .filter(reason -> mutants.stream().noneMatch(reason::covers))
        .map(Reason::rule)
        .toList();
  }

  private Optional<Reason> reasonFor(String mutant) {
    return reasons.stream().filter(reason -> reason.covers(mutant)).findFirst();
  }

  /** Counts each family's mutants. A survivor counts for the first reason that covers it. */
  String table() {
    List<String> columns = new ArrayList<>(List.of("mutants", "caught"));
    Arrays.stream(Reason.Kind.values()).map(Enum::name).forEach(columns::add);
    columns.add("no reason");
    Map<String, int[]> counts = new LinkedHashMap<>();
    int[] total = new int[columns.size()];
    for (String mutant : mutants) {
      String outcome =
          caught.contains(mutant)
              ? "caught"
              : reasonFor(mutant).map(reason -> reason.kind().name()).orElse("no reason");
      String family = Mutant.family(mutant);
      for (int[] row : List.of(counts.computeIfAbsent(family, f -> new int[total.length]), total)) {
        row[0]++;
        row[columns.indexOf(outcome)]++;
      }
    }
    counts.put("all", total);
    StringBuilder table = new StringBuilder(line("", columns));
    counts.forEach(
        (family, row) -> table.append(line(family, Arrays.stream(row).boxed().toList())));
    return table.toString();
  }

  private static String line(String head, List<?> cells) {
    return ("%-10s".formatted(head) + "%12s".repeat(cells.size()).formatted(cells.toArray()))
        + "\n";
  }
}
