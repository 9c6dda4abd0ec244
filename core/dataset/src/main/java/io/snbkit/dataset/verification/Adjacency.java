package io.snbkit.dataset.verification;

import io.snbkit.dataset.graph.GraphSampler.Edge;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The edges of one relation at some chosen vertices, in the order of the files. */
final class Adjacency {
  private final Map<Long, List<Edge>> bySource = new LinkedHashMap<>();

  void add(Edge edge) {
    bySource.computeIfAbsent(edge.source(), id -> new ArrayList<>(1)).add(edge);
  }

  /** Returns a vertex's edges, with any that the files repeat. */
  List<Edge> edges(long id) {
    return bySource.getOrDefault(id, List.of());
  }

  List<Long> neighbours(long id) {
    return edges(id).stream().map(Edge::target).distinct().toList();
  }

  Optional<Long> first(long id) {
    return edges(id).stream().map(Edge::target).findFirst();
  }

  /** Returns the end of a to-one relation, unless the files give none or several. */
  Optional<Long> only(long id) {
    return first(id).filter(unused -> neighbours(id).size() == 1);
  }

  List<Long> allNeighbours() {
    return bySource.values().stream().flatMap(List::stream).map(Edge::target).toList();
  }
}
