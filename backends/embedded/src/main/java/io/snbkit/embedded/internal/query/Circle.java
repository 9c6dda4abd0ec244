package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;

/** The persons around one person, found ring by ring: each once, and never the start person. */
final class Circle {
  private final Snapshot graph;
  private final VertexSet seen;
  private int[] ring;

  /** {@code start} may be {@link Vertices#NONE}, whose rings are empty. */
  Circle(Snapshot graph, int start) {
    this(graph, start, Scratch.forCircle());
  }

  /** For a second circle in one read, with an empty set of its own. */
  Circle(Snapshot graph, int start, VertexSet seen) {
    this.graph = graph;
    this.seen = seen;
    if (start != Vertices.NONE) {
      seen.add(start);
    }
    ring = seen.from(0);
  }

  static int[] friends(Snapshot graph, long personId) {
    return new Circle(graph, graph.person(personId)).nextRing();
  }

  static int[] withinTwoHops(Snapshot graph, long personId) {
    Circle circle = ofTwoHops(graph, graph.person(personId));
    return circle.seen.from(Math.min(1, circle.seen.size()));
  }

  static Circle ofTwoHops(Snapshot graph, int start) {
    Circle circle = new Circle(graph, start);
    circle.nextRing();
    circle.nextRing();
    return circle;
  }

  /** The persons whose shortest distance is one more than the last ring's. */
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

  /** Whether a person is the start or in one of the rings so far. */
  boolean hasReached(int person) {
    return seen.contains(person);
  }

  /** Whether a person would be in the next ring, which is cheaper to ask than to find that ring. */
  boolean comesNext(int person) {
    if (!hasReached(person)) {
      for (Edges.Cursor friend = graph.friends(person); friend.next(); ) {
        if (hasReached(friend.target())) {
          return true;
        }
      }
    }
    return false;
  }

  int[] ring() {
    return ring;
  }
}
