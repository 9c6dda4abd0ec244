package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.Dependency.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
final class Cycles {
  private static final int MIN_SEARCH_STEPS = 200_000;
  private static final int SEARCH_STEPS_PER_LINK = 20;

  /** A dependency between two vertices, which are transactions or states of transactions. */
  private record Link(int from, int to, Dependency dependency) {
    static Link of(Dependency dependency) {
      return new Link(dependency.from(), dependency.to(), dependency);
    }

    Kind kind() {
      return dependency.kind();
    }
  }

  final Map<Anomaly, List<Dependency>> shortest = new EnumMap<>(Anomaly.class);

  /** The kinds whose search was stopped, after a cycle that is at least as bad had been found. */
  final Set<Anomaly> cutShort = EnumSet.noneOf(Anomaly.class);

  private long stepsLeft;

  void examine(List<Dependency> stretch) {
    Stream<Link> strongestFirst =
        stretch.stream().sorted(Comparator.comparing(Dependency::kind)).map(Link::of);
    for (List<Link> knot : knots(strongestFirst)) {
      for (List<Link> flow : knots(knot.stream().filter(link -> link.kind() != Kind.RW))) {
        for (List<Link> overwrites : knots(flow.stream().filter(link -> link.kind() == Kind.WW))) {
          search(Anomaly.G0, overwrites, Kind.WW);
        }
        search(Anomaly.G1C, flow, Kind.WR);
      }
      if (canImprove(Anomaly.G_SINGLE) || canImprove(Anomaly.G_NONADJACENT)) {
        List<List<Link>> spaced = knots(knot.stream().flatMap(Cycles::withNoTwoAntiInARow));
        spaced.forEach(part -> search(Anomaly.G_NONADJACENT, part, Kind.RW));
        if (!spaced.isEmpty()) {
          search(Anomaly.G_SINGLE, knot, Kind.RW);
        }
      }
      search(Anomaly.G2_ITEM, knot, Kind.RW);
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

  /** Of several links between two vertices, it keeps the first. */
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

  /** The links within each strongly connected component that has any. */
  private static List<List<Link>> knots(Stream<Link> links) {
    Graph<Integer, Link> graph = graph(links);
    List<List<Link>> knots = new ArrayList<>();
    // Of the library's two algorithms, this one does not recurse.
    for (Set<Integer> members :
        new KosarajuStrongConnectivityInspector<>(graph).stronglyConnectedSets()) {
      if (members.size() > 1) {
        knots.add(
            members.stream()
                .flatMap(member -> graph.outgoingEdgesOf(member).stream())
                .filter(link -> members.contains(link.to()))
                .toList());
      }
    }
    return knots;
  }

  private int lengthToBeat(Anomaly kind) {
    List<Dependency> best = shortest.get(kind);
    return best == null ? Integer.MAX_VALUE : best.size();
  }

  private boolean canImprove(Anomaly kind) {
    return lengthToBeat(kind) > (kind == Anomaly.G_NONADJACENT ? 4 : 2);
  }

  /** Closes each link of one kind into a cycle, by the shortest way back. */
  private void search(Anomaly wanted, List<Link> knot, Kind anchor) {
    if (!canImprove(wanted)) {
      return;
    }
    Graph<Integer, Link> whole = graph(knot.stream());
    Graph<Integer, Link> ways =
        wanted == Anomaly.G_SINGLE
            ? new MaskSubgraph<>(whole, vertex -> false, link -> link.kind() == Kind.RW)
            : whole;
    stepsLeft = Math.max(MIN_SEARCH_STEPS, (long) SEARCH_STEPS_PER_LINK * knot.size());
    for (Link link : knot) {
      if (stepsLeft < 0 && shortest.keySet().stream().anyMatch(found -> decides(found, wanted))) {
        cutShort.add(wanted);
        return;
      }
      if (link.kind() == anchor && canImprove(wanted)) {
        close(ways, link, lengthToBeat(wanted) - 2).ifPresent(this::offer);
      }
    }
  }

  /** The same models forbid G-single and G-nonadjacent. */
  private static boolean decides(Anomaly found, Anomaly wanted) {
    return found.compareTo(wanted == Anomaly.G_SINGLE ? Anomaly.G_NONADJACENT : wanted) <= 0;
  }

  private Optional<List<Dependency>> close(Graph<Integer, Link> ways, Link anchor, int maxLinks) {
    BreadthFirstIterator<Integer, Link> search = new BreadthFirstIterator<>(ways, anchor.to());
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

  private void offer(List<Dependency> cycle) {
    // A walk that passes a transaction twice holds a shorter cycle, which is found on its own.
    if (cycle.stream().map(Dependency::from).distinct().count() == cycle.size()) {
      shortest.merge(
          classify(cycle), cycle, (old, found) -> found.size() < old.size() ? found : old);
    }
  }

  private static Anomaly classify(List<Dependency> cycle) {
    List<Kind> kinds = cycle.stream().map(Dependency::kind).toList();
    return switch (Collections.frequency(kinds, Kind.RW)) {
      case 0 -> kinds.contains(Kind.WR) ? Anomaly.G1C : Anomaly.G0;
      case 1 -> Anomaly.G_SINGLE;
      default ->
          IntStream.range(0, kinds.size())
                  .anyMatch(
                      i -> kinds.get(i) == Kind.RW && kinds.get((i + 1) % kinds.size()) == Kind.RW)
              ? Anomaly.G2_ITEM
              : Anomaly.G_NONADJACENT;
    };
  }
}
