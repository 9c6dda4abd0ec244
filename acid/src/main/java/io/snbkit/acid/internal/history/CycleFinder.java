package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.Dependency.Kind;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds a shortest cycle of each kind that has a dependency of one {@link Order}.
 *
 * <p>Whether a model is violated is decided exactly, by strongly connected components: if the graph
 * has a cycle that the model forbids, then one is found here, or else for a weaker order. The
 * search for a shorter or milder witness stops after a number of steps that is linear in the size.
 */
final class CycleFinder {
  private static final int MIN_SEARCH_STEPS = 5_000_000;
  private static final int SEARCH_STEPS_PER_EDGE = 10;

  final Map<Anomaly, List<Dependency>> shortest = new EnumMap<>(Anomaly.class);

  /** The search for these kinds stopped after a cycle at least as bad had been found. */
  final Set<Anomaly> cutShort = EnumSet.noneOf(Anomaly.class);

  private final DependencyGraph graph;
  private final Order order;
  // This also holds the kinds of the cycles that need only a weaker order.
  private final Set<Anomaly> met = EnumSet.noneOf(Anomaly.class);

  CycleFinder(DependencyGraph graph, Order order) {
    this.graph = graph;
    this.order = order;
    Subgraph all = Subgraph.of(graph);
    Subgraph cyclic = all.keep(Walks.in(all)::isOnCycle);
    if (cyclic.edges.length > 0) {
      examine(cyclic);
    }
  }

  private void examine(Subgraph cyclic) {
    Subgraph flow = cyclic.without(Kind.RW);
    Subgraph overwrites = flow.without(Kind.WR);
    search(Anomaly.G0, overwrites, Walks.in(overwrites), Kind.WW);
    search(Anomaly.G1C, flow, Walks.in(flow), Kind.WR);
    Walks nonAdjacent = Walks.withNoTwoAntiInARow(cyclic);
    search(Anomaly.G_NONADJACENT, cyclic, nonAdjacent, Kind.RW);
    search(Anomaly.G_SINGLE, cyclic, nonAdjacent, Kind.RW);
    search(Anomaly.G2_ITEM, cyclic, Walks.in(cyclic), Kind.RW);
    // A shorter cycle that needs no order hides those that run through the same edges.
    cutShort.addAll(met);
    cutShort.removeAll(shortest.keySet());
  }

  private int lengthToBeat(Anomaly kind) {
    List<Dependency> best = shortest.get(kind);
    return best == null ? Integer.MAX_VALUE : best.size();
  }

  private boolean canImprove(Anomaly kind) {
    return lengthToBeat(kind) > (kind == Anomaly.G_NONADJACENT ? 4 : 2);
  }

  /** Closes each edge of one kind into a cycle, by the shortest way back. */
  private void search(Anomaly wanted, Subgraph part, Walks walks, Kind anchor) {
    int[] anchors =
        Arrays.stream(part.edges)
            .filter(edge -> graph.kind(edge) == anchor && walks.isOnCycle(edge))
            .toArray();
    if (anchors.length == 0) {
      return;
    }
    // The edges that point furthest back in the history are the likeliest to close a short cycle.
    IntArrays.mergeSort(anchors, (one, other) -> Integer.compare(advance(one), advance(other)));
    long limit =
        walks.steps()
            + Math.max(MIN_SEARCH_STEPS, (long) SEARCH_STEPS_PER_EDGE * part.edges.length);
    Walks.Search search = walks.new Search(wanted != Anomaly.G_SINGLE);
    for (int i = 0; i < anchors.length && canImprove(wanted); i++) {
      if (walks.steps() > limit && met.stream().anyMatch(found -> decides(found, wanted))) {
        cutShort.add(wanted);
        return;
      }
      search.through(anchors[i], lengthToBeat(wanted) - 1).map(graph::along).ifPresent(this::split);
    }
  }

  private int advance(int edge) {
    return graph.to(edge) - graph.from(edge);
  }

  /** The same models forbid G-single and G-nonadjacent. */
  private static boolean decides(Anomaly found, Anomaly wanted) {
    return found.compareTo(wanted == Anomaly.G_SINGLE ? Anomaly.G_NONADJACENT : wanted) <= 0;
  }

  /** Cuts a closed walk into cycles that pass no transaction twice. One is at least as bad. */
  private void split(List<Dependency> walk) {
    List<Dependency> path = new ArrayList<>();
    Int2IntMap positions = new Int2IntOpenHashMap();
    for (Dependency next : walk) {
      positions.put(next.from(), path.size());
      path.add(next);
      if (positions.containsKey(next.to())) {
        List<Dependency> cycle = path.subList(positions.get(next.to()), path.size());
        keepIfShorter(new ArrayList<>(cycle));
        cycle.forEach(one -> positions.remove(one.from()));
        cycle.clear();
      }
    }
  }

  private void keepIfShorter(List<Dependency> cycle) {
    Anomaly kind = classify(cycle);
    met.add(kind);
    if (cycle.size() < lengthToBeat(kind)
        && cycle.stream().anyMatch(one -> one.kind().order() == order)) {
      Dependency first = Collections.min(cycle, Comparator.comparingInt(Dependency::from));
      Collections.rotate(cycle, -cycle.indexOf(first));
      shortest.put(kind, cycle);
    }
  }

  private static Anomaly classify(List<Dependency> cycle) {
    List<Kind> kinds = cycle.stream().map(Dependency::kind).toList();
    IntPredicate isAnti = i -> kinds.get(i % kinds.size()) == Kind.RW;
    boolean twoInARow =
        IntStream.range(0, kinds.size()).filter(isAnti).anyMatch(i -> isAnti.test(i + 1));
    return switch (Collections.frequency(kinds, Kind.RW)) {
      case 0 -> kinds.contains(Kind.WR) ? Anomaly.G1C : Anomaly.G0;
      case 1 -> Anomaly.G_SINGLE;
      default -> twoInARow ? Anomaly.G2_ITEM : Anomaly.G_NONADJACENT;
    };
  }
}
