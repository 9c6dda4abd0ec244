package io.snbkit.embedded.internal.query;

import java.util.Arrays;

/** A bit set that also lists its members in their order of arrival, and so empties quickly. */
final class VertexSet {
  private long[] words = new long[64];
  private int[] members = new int[64];
  private int size;

  /** Adds the vertex, and returns whether it is new. */
  boolean add(int vertex) {
    int word = vertex >>> 6;
    if (word >= words.length) {
      words = Arrays.copyOf(words, word * 2);
    }
    if ((words[word] & (1L << vertex)) != 0) {
      return false;
    }
    if (size == members.length) {
      members = Arrays.copyOf(members, size * 2);
    }
    words[word] |= 1L << vertex;
    members[size++] = vertex;
    return true;
  }

  boolean contains(int vertex) {
    int word = vertex >>> 6;
    return word < words.length && (words[word] & (1L << vertex)) != 0;
  }

  boolean containsAny(int[] vertices) {
    for (int vertex : vertices) {
      if (contains(vertex)) {
        return true;
      }
    }
    return false;
  }

  int size() {
    return size;
  }

  int member(int position) {
    return members[position];
  }

  /** Returns the members from this position on. */
  int[] from(int position) {
    return Arrays.copyOfRange(members, position, size);
  }

  VertexSet clear() {
    while (size > 0) {
      words[members[--size] >>> 6] = 0;
    }
    return this;
  }
}
