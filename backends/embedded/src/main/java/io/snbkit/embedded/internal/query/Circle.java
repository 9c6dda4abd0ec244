package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** The persons around one person, found ring by ring: each once, and never the start person. */
final class Circle {
  private final Snapshot graph;
  private final BitSet seen = new BitSet();
  private int[] ring;

  /** {@code start} may be {@link Vertices#NONE}, whose rings are empty. */
  Circle(Snapshot graph, int start) {
    this.graph = graph;
    ring = start == Vertices.NONE ? new int[0] : new int[] {start};
    Arrays.stream(ring).forEach(seen::set);
  }

  static int[] friends(Snapshot graph, long personId) {
    return new Circle(graph, graph.person(personId)).nextRing();
  }

  static int[] withinTwoHops(Snapshot graph, long personId) {
    Circle circle = new Circle(graph, graph.person(personId));
    IntArrayList both = new IntArrayList(circle.nextRing());
    both.addElements(both.size(), circle.nextRing());
    return both.toIntArray();
  }

  /** The persons whose shortest distance is one more than the last ring's. */
  int[] nextRing() {
    IntArrayList next = new IntArrayList();
    for (int person : ring) {
      for (Edges.Cursor friend = graph.friends(person); friend.next(); ) {
        if (!seen.get(friend.target())) {
          seen.set(friend.target());
          next.add(friend.target());
        }
      }
    }
    ring = next.toIntArray();
    return ring;
  }

  /** Whether a person is the start or in one of the rings so far. */
  boolean hasReached(int person) {
    return seen.get(person);
  }

  int[] ring() {
    return ring;
  }
}
