package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.internal.history.Dependency.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the search to the listing of every cycle, on small random graphs. */
class CycleFinderTest {
  private static final int VERTICES = 7;

  @Test
  void everyModelIsJudgedRightlyAndTheWitnessesAreShortest() {
    Random random = new Random(1);
    Set<Anomaly> met = EnumSet.noneOf(Anomaly.class);
    for (int round = 0; round < 5000; round++) {
      List<Dependency> graph = new ArrayList<>();
      for (int edge = random.nextInt(4, 14); edge > 0; edge--) {
        int from = random.nextInt(VERTICES);
        Kind kind = random.nextBoolean() ? Kind.RW : Kind.values()[random.nextInt(2)];
        graph.add(
            new Dependency(from, (from + random.nextInt(1, VERTICES)) % VERTICES, kind, null));
      }
      Map<Anomaly, Integer> all = new EnumMap<>(Anomaly.class);
      List<Dependency> strongest =
          graph.stream()
              .filter(
                  one ->
                      graph.stream()
                          .noneMatch(
                              other ->
                                  other.from() == one.from()
                                      && other.to() == one.to()
                                      && other.kind().compareTo(one.kind()) < 0))
              .toList();
      strongest.forEach(first -> extend(List.of(first), strongest, all));
      DependencyGraph edges = new DependencyGraph(VERTICES);
      graph.forEach(one -> edges.add(one.from(), one.to(), one.kind(), null));
      CycleFinder cycles = new CycleFinder(edges, Order.NONE);

      met.addAll(cycles.shortest.keySet());
      assertThat(all.keySet()).as("%s", graph).containsAll(cycles.shortest.keySet());
      assertThat(cycles.shortest.keySet().stream().findFirst())
          .as("the worst of %s", graph)
          .isEqualTo(all.keySet().stream().findFirst());
      assertThat(cycles.shortest.values().stream().mapToInt(List::size).min())
          .isEqualTo(all.values().stream().mapToInt(length -> length).min());
      for (Anomaly kind : List.of(Anomaly.G0, Anomaly.G1C, Anomaly.G_SINGLE)) {
        assertThat(Optional.ofNullable(cycles.shortest.get(kind)).map(List::size))
            .as("%s in %s", kind, graph)
            .isEqualTo(Optional.ofNullable(all.get(kind)));
      }
    }
    assertThat(met).hasSize(5);
  }

  private static void extend(
      List<Dependency> path, List<Dependency> graph, Map<Anomaly, Integer> shortest) {
    int end = path.get(path.size() - 1).to();
    if (end == path.get(0).from()) {
      shortest.merge(kind(path), path.size(), Math::min);
    } else if (path.stream().noneMatch(step -> step.from() == end)) {
      graph.stream()
          .filter(next -> next.from() == end)
          .forEach(
              next ->
                  extend(Stream.concat(path.stream(), Stream.of(next)).toList(), graph, shortest));
    }
  }

  private static Anomaly kind(List<Dependency> cycle) {
    String word =
        cycle.stream()
            .map(step -> "wra".substring(step.kind().ordinal()).substring(0, 1))
            .collect(Collectors.joining());
    if (!word.contains("a")) {
      return word.contains("r") ? Anomaly.G1C : Anomaly.G0;
    }
    if (word.indexOf('a') == word.lastIndexOf('a')) {
      return Anomaly.G_SINGLE;
    }
    return (word + word).contains("aa") ? Anomaly.G2_ITEM : Anomaly.G_NONADJACENT;
  }
}
