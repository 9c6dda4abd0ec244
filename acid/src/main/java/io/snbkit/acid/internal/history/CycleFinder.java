package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.Dependency.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.graph.SimpleDirectedGraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/**
 * Finds a shortest cycle of each kind.
 *
 * <p>Whether a model is violated is decided exactly, by strongly connected components. The search
 * for a shorter or milder witness in one component stops after a number of steps that is linear in
 * its size.
 */
final class CycleFinder {
  private static final int MIN_SEARCH_STEPS = 200_000;
  private static final int SEARCH_STEPS_PER_LINK = 20;

  /** Joins two vertices, which are transactions or states of transactions, by a dependency. */
  private record Link(int from, int to, Dependency dependency) {
    static Link of(Dependency dependency) {
      return new Link(dependency.from(), dependency.to(), dependency);
    }

    Kind kind() {
      return dependency.kind();
    }
  }

  final Map<Anomaly, List<Dependency>> shortest = new EnumMap<>(Anomaly.class);

  /** The search for these kinds stopped after a cycle at least as bad had been found. */
  final Set<Anomaly> cutShort = EnumSet.noneOf(Anomaly.class);

  private long stepsLeft;

  /**
   * Cuts a history into the segments that can hold a cycle, and returns the dependencies in each.
   * With the transactions in the order of their ends, most dependencies point forward. Every gap
   * within a cycle is spanned by one that points back, so no cycle crosses a gap that none spans.
   * That keeps the graphs small, and the time linear.
   */
  static Collection<List<Dependency>> segments(int transactions, List<Dependency> dependencies) {
    int[] reach = new int[transactions];
    for (Dependency dependency : dependencies) {
      reach[dependency.to()] = Math.max(reach[dependency.to()], dependency.from());
    }
    int[] segment = new int[transactions];
    int spannedTo = -1;
    for (int position = 0; position < transactions; position++) {
      segment[position] = position <= spannedTo ? segment[position - 1] : position;
      spannedTo = Math.max(spannedTo, reach[position]);
    }
    Map<Integer, List<Dependency>> within = new LinkedHashMap<>();
    for (Dependency one : dependencies) {
      if (segment[one.from()] == segment[one.to()]) {
        within.computeIfAbsent(segment[one.from()], first -> new ArrayList<>()).add(one);
      }
    }
    return within.values();
  }

  void examine(List<Dependency> segment) {
    Stream<Link> strongestFirst =
        segment.stream().sorted(Comparator.comparing(Dependency::kind)).map(Link::of);
    for (List<Link> component : components(strongestFirst)) {
      for (List<Link> flow :
          components(component.stream().filter(link -> link.kind() != Kind.RW))) {
        for (List<Link> overwrites :
            components(flow.stream().filter(link -> link.kind() == Kind.WW))) {
          search(Anomaly.G0, overwrites, Kind.WW);
        }
        search(Anomaly.G1C, flow, Kind.WR);
      }
      if (canImprove(Anomaly.G_SINGLE) || canImprove(Anomaly.G_NONADJACENT)) {
        List<List<Link>> nonAdjacent =
            components(component.stream().flatMap(CycleFinder::withNoTwoAntiInARow));
        nonAdjacent.forEach(part -> search(Anomaly.G_NONADJACENT, part, Kind.RW));
        if (!nonAdjacent.isEmpty()) {
          search(Anomaly.G_SINGLE, component, Kind.RW);
        }
      }
      search(Anomaly.G2_ITEM, component, Kind.RW);
    }
  }

  /** Each transaction has a second vertex, which anti-dependencies enter and cannot leave. */
  private static Stream<Link> withNoTwoAntiInARow(Link link) {
    int from = 2 * link.from();
    int to = 2 * link.to();
    return link.kind() == Kind.RW
        ? Stream.of(new Link(from, to + 1, link.dependency()))
        : Stream.of(
            new Link(from, to, link.dependency()), new Link(from + 1, to, link.dependency()));
  }

  /** Builds a graph that keeps only the first of several links between two vertices. */
  private static Graph<Integer, Link> graph(Stream<Link> links) {
    Graph<Integer, Link> graph = new SimpleDirectedGraph<>(null, null, false);
    links.forEach(
        link -> {
          graph.addVertex(link.from());
          graph.addVertex(link.to());
          graph.addEdge(link.from(), link.to(), link);
        });
    return graph;
  }

  /** Returns the links within each strongly connected component that has any. */
  private static List<List<Link>> components(Stream<Link> links) {
    Graph<Integer, Link> graph = graph(links);
    List<List<Link>> components = new ArrayList<>();
    // Of the library's two algorithms, Kosaraju's does not recurse.
    for (Set<Integer> members :
        new KosarajuStrongConnectivityInspector<>(graph).stronglyConnectedSets()) {
      if (members.size() > 1) {
        components.add(
            members.stream()
                .flatMap(member -> graph.outgoingEdgesOf(member).stream())
                .filter(link -> members.contains(link.to()))
                .toList());
      }
    }
    return components;
  }

  private int lengthToBeat(Anomaly kind) {
    List<Dependency> best = shortest.get(kind);
    return best == null ? Integer.MAX_VALUE : best.size();
  }

  private boolean canImprove(Anomaly kind) {
    return lengthToBeat(kind) > (kind == Anomaly.G_NONADJACENT ? 4 : 2);
  }

  /** Closes each link of one kind into a cycle, by the shortest way back. */
  private void search(Anomaly wanted, List<Link> component, Kind anchor) {
    if (!canImprove(wanted)) {
      return;
    }
    Graph<Integer, Link> whole = graph(component.stream());
    Graph<Integer, Link> paths =
        wanted == Anomaly.G_SINGLE
            ? new MaskSubgraph<>(whole, vertex -> false, link -> link.kind() == Kind.RW)
            : whole;
    stepsLeft = Math.max(MIN_SEARCH_STEPS, (long) SEARCH_STEPS_PER_LINK * component.size());
    for (Link link : component) {
      if (stepsLeft < 0 && shortest.keySet().stream().anyMatch(found -> decides(found, wanted))) {
        cutShort.add(wanted);
        return;
      }
      if (link.kind() == anchor && canImprove(wanted)) {
        closeCycle(paths, link, lengthToBeat(wanted) - 2).ifPresent(this::keepIfShorter);
      }
    }
  }

  /** The same models forbid G-single and G-nonadjacent. */
  private static boolean decides(Anomaly found, Anomaly wanted) {
    return found.compareTo(wanted == Anomaly.G_SINGLE ? Anomaly.G_NONADJACENT : wanted) <= 0;
  }

  private Optional<List<Dependency>> closeCycle(
      Graph<Integer, Link> paths, Link anchor, int maxLinks) {
    BreadthFirstIterator<Integer, Link> search = new BreadthFirstIterator<>(paths, anchor.to());
    while (search.hasNext()) {
      int vertex = search.next();
      stepsLeft--;
      if (search.getDepth(vertex) > maxLinks) {
        break;
      }
      if (vertex == anchor.from()) {
        List<Dependency> cycle = new ArrayList<>(List.of(anchor.dependency()));
        for (Link link = search.getSpanningTreeEdge(vertex);
            link != null;
            link = search.getSpanningTreeEdge(link.from())) {
          cycle.add(link.dependency());
        }
        Collections.reverse(cycle);
        Collections.rotate(
            cycle,
            -cycle.indexOf(Collections.min(cycle, Comparator.comparingInt(Dependency::from))));
        return Optional.of(cycle);
      }
    }
    return Optional.empty();
  }

  private void keepIfShorter(List<Dependency> cycle) {
    // A walk that passes a transaction twice holds a shorter cycle, which is found on its own.
    if (cycle.stream().map(Dependency::from).distinct().count() == cycle.size()) {
      shortest.merge(
          classify(cycle), cycle, (old, found) -> found.size() < old.size() ? found : old);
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
