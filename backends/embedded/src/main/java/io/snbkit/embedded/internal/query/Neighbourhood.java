package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;

/** Finds the other persons around a start person, each once, in rings of growing distance. */
final class Neighbourhood {
  private final Snapshot graph;
  private final VertexSet seen;
  private int[] ring;

  /** {@code start} may be {@link Vertices#NONE}, whose rings are empty. */
  Neighbourhood(Snapshot graph, int start) {
    this(graph, start, ScratchArrays.neighbourhoodSet());
  }

  /** A read's second neighbourhood needs an empty set of its own as {@code seen}. */
  Neighbourhood(Snapshot graph, int start, VertexSet seen) {
    this.graph = graph;
    this.seen = seen;
    if (start != Vertices.NONE) {
      seen.add(start);
    }
    ring = seen.from(0);
  }

  static int[] friends(Snapshot graph, long personId) {
    return new Neighbourhood(graph, graph.person(personId)).nextRing();
  }

  static int[] withinTwoHops(Snapshot graph, long personId) {
    return ofTwoHops(graph, graph.person(personId)).others();
  }

  static Neighbourhood ofTwoHops(Snapshot graph, int start) {
    Neighbourhood neighbourhood = new Neighbourhood(graph, start);
    neighbourhood.nextRing();
    neighbourhood.nextRing();
    return neighbourhood;
  }

  /** Finds the persons whose shortest distance is one more than the last ring's. */
  int[] nextRing() {
    int before = seen.size();
    for (int person : ring) {
      for (Edges.Cursor friend = graph.friends(person); friend.next(); ) {
        seen.add(friend.target());
      }
    }
    ring = seen.from(before);
    return ring;
  }

  /** Returns whether a person is the start person or in one of the rings found so far. */
  boolean hasReached(int person) {
    return seen.contains(person);
  }

  /** Returns whether a person is in one of the rings found so far. */
  boolean hasOther(int person) {
    return hasReached(person) && person != seen.member(0);
  }

  /** Returns the persons of the rings found so far. */
  int[] others() {
    return seen.from(Math.min(1, seen.size()));
  }

  /** Counts the persons reached, the start person too. */
  int size() {
    return seen.size();
  }

  /** Returns whether the next ring would reach the other side, without finding all of that ring. */
  boolean adjoins(Neighbourhood other) {
    for (int person : ring) {
      if (other.hasFriendOf(person)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a person is in the next ring, which is cheaper than finding that ring. */
  boolean isInNextRing(int person) {
    return !hasReached(person) && hasFriendOf(person);
  }

  private boolean hasFriendOf(int person) {
    for (Edges.Cursor friend = graph.friends(person); friend.next(); ) {
      if (hasReached(friend.target())) {
        return true;
      }
    }
    return false;
  }

  int[] ring() {
    return ring;
  }
}
