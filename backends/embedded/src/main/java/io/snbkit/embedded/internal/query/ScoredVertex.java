package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Vertices;
import java.time.Instant;
import java.util.Comparator;
import java.util.function.IntBinaryOperator;

/** A vertex and the number by which it is ranked: a count, a score or a date. */
record ScoredVertex(int vertex, long score) {
  /** Orders by the highest score first, and by the lower id among equal scores. */
  static Comparator<ScoredVertex> thenById(Vertices vertices) {
    return highestFirst((one, other) -> Long.compare(vertices.id(one), vertices.id(other)));
  }

  /** Orders by the highest score first, and by {@code ties} among vertices with equal scores. */
  static Comparator<ScoredVertex> highestFirst(IntBinaryOperator ties) {
    return (one, other) ->
        one.score == other.score
            ? ties.applyAsInt(one.vertex, other.vertex)
            : Long.compare(other.score, one.score);
  }

  int count() {
    return (int) score;
  }

  Instant date() {
    return Instant.ofEpochMilli(score);
  }
}
