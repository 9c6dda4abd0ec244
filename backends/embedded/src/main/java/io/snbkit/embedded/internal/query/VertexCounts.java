package io.snbkit.embedded.internal.query;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;

/** A counter for each vertex, of which a read touches few. */
final class VertexCounts {
  private final VertexSet counted = new VertexSet();
  private int[] counts = new int[64];

  /** Adds to a vertex's count. Even an amount of zero makes the vertex a candidate. */
  void add(int vertex, int amount) {
    if (vertex >= counts.length) {
      counts = Arrays.copyOf(counts, vertex + vertex / 2);
    }
    counts[vertex] = (counted.add(vertex) ? 0 : counts[vertex]) + amount;
  }

  int size() {
    return counted.size();
  }

  /** {@code order} must put the highest count first. */
  TopRows<ScoredVertex> top(int limit, Comparator<ScoredVertex> order, IntPredicate eligible) {
    TopRows<ScoredVertex> top = new TopRows<>(limit, order);
    for (int i = 0; i < counted.size(); i++) {
      int vertex = counted.member(i);
      if (!(top.isFull() && counts[vertex] < top.last().score()) && eligible.test(vertex)) {
        top.offer(new ScoredVertex(vertex, counts[vertex]));
      }
    }
    return top;
  }

  VertexCounts clear() {
    counted.clear();
    return this;
  }
}
