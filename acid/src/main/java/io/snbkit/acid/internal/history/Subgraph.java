package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.Dependency.Kind;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Holds some edges of a graph, sorted by the vertex that they leave. */
final class Subgraph {
  final DependencyGraph graph;

  /** The edges that leave a vertex fill the slots from {@code firstSlot[vertex]} to the next's. */
  final int[] firstSlot;

  final int[] edges;

  private Subgraph(DependencyGraph graph, int[] firstSlot, int[] edges) {
    this.graph = graph;
    this.firstSlot = firstSlot;
    this.edges = edges;
  }

  /** Takes all edges, but only the strongest of the reads and appends that join two vertices. */
  static Subgraph of(DependencyGraph graph) {
    int[] firstSlot = new int[graph.vertices() + 1];
    for (int edge = 0; edge < graph.edges(); edge++) {
      firstSlot[graph.from(edge) + 1]++;
    }
    for (int vertex = 0; vertex < graph.vertices(); vertex++) {
      firstSlot[vertex + 1] += firstSlot[vertex];
    }
    int[] nextSlot = firstSlot.clone();
    int[] edges = new int[graph.edges()];
    for (Kind kind : Kind.values()) {
      for (int edge = 0; edge < graph.edges(); edge++) {
        if (graph.kind(edge) == kind) {
          edges[nextSlot[graph.from(edge)]++] = edge;
        }
      }
    }
    int[] lastSource = new int[graph.vertices()];
    Arrays.fill(lastSource, -1);
    IntPredicate isStrongest =
        edge -> {
          if (!graph.kind(edge).isData()) {
            return true;
          }
          boolean isFirst = lastSource[graph.to(edge)] != graph.from(edge);
          lastSource[graph.to(edge)] = graph.from(edge);
          return isFirst;
        };
    return new Subgraph(graph, firstSlot, edges).keep(isStrongest);
  }

  /**
   * Returns the edges that pass a test, which sees each of them once, in the order of the slots.
   */
  Subgraph keep(IntPredicate test) {
    int[] keptFrom = new int[firstSlot.length];
    int[] kept = new int[edges.length];
    int count = 0;
    for (int vertex = 0; vertex < graph.vertices(); vertex++) {
      for (int slot = firstSlot[vertex]; slot < firstSlot[vertex + 1]; slot++) {
        if (test.test(edges[slot])) {
          kept[count++] = edges[slot];
        }
      }
      keptFrom[vertex + 1] = count;
    }
    return new Subgraph(graph, keptFrom, Arrays.copyOf(kept, count));
  }

  Subgraph without(Kind kind) {
    return keep(edge -> graph.kind(edge) != kind);
  }
}
