package io.snbkit.embedded.internal.query;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;

/** A counter for each vertex, of which a read touches few. */
final class Tally {
  private final VertexSet counted = new VertexSet();
  private int[] counts = new int[64];

  /** Adding zero makes the vertex a candidate all the same. */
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
  Top<Scored> top(int limit, Comparator<Scored> order, IntPredicate eligible) {
    Top<Scored> top = new Top<>(limit, order);
    for (int i = 0; i < counted.size(); i++) {
      int vertex = counted.member(i);
      if (!(top.isFull() && counts[vertex] < top.last().score()) && eligible.test(vertex)) {
        top.offer(new Scored(vertex, counts[vertex]));
      }
    }
    return top;
  }

  Tally clear() {
    counted.clear();
    return this;
  }
}
