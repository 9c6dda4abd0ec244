package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Vertices;
import java.time.Instant;
import java.util.Comparator;
import java.util.function.IntBinaryOperator;

/** A vertex and the number by which it is ranked: a count, a score or a date. */
record Scored(int vertex, long score) {
  /** Highest score first, and the lower id among equals. */
  static Comparator<Scored> thenById(Vertices vertices) {
    return highestFirst((one, other) -> Long.compare(vertices.id(one), vertices.id(other)));
  }

  /** Highest score first, and {@code ties} compares the vertices of equals. */
  static Comparator<Scored> highestFirst(IntBinaryOperator ties) {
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
