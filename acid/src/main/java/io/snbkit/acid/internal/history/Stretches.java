package io.snbkit.acid.internal.history;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Cuts a history into the stretches that can hold a cycle.
 *
 * <p>With the transactions in the order of their ends, most dependencies point forward. Every gap
 * within a cycle is spanned by one that points back, so no cycle crosses a gap that none spans.
 * That keeps the graphs small, and the time linear.
 */
final class Stretches {
  private Stretches() {}

  /** The dependencies within each stretch of two or more transactions. */
  static Collection<List<Dependency>> of(int transactions, List<Dependency> dependencies) {
    int[] reach = new int[transactions];
    for (Dependency dependency : dependencies) {
      reach[dependency.to()] = Math.max(reach[dependency.to()], dependency.from());
    }
    int[] stretch = new int[transactions];
    int spannedTo = -1;
    for (int position = 0; position < transactions; position++) {
      stretch[position] = position <= spannedTo ? stretch[position - 1] : position;
      spannedTo = Math.max(spannedTo, reach[position]);
    }
    return dependencies.stream()
        .filter(dependency -> stretch[dependency.from()] == stretch[dependency.to()])
        .collect(
            Collectors.groupingBy(
                dependency -> stretch[dependency.from()], LinkedHashMap::new, Collectors.toList()))
        .values();
  }
}
