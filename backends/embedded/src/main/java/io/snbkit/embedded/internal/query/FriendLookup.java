package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Snapshot;
import org.jspecify.annotations.Nullable;

/** Tests whether persons are friends of one person, for a read that asks this in each row. */
final class FriendLookup {
  // A few scans of the edges are cheaper than marking every friend, but one for each row is not.
  private static final int SCANS = 20;

  private final Snapshot graph;
  private final int person;
  private int asked;
  private @Nullable VertexSet marked;

  FriendLookup(Snapshot graph, int person) {
    this.graph = graph;
    this.person = person;
  }

  boolean isFriend(int other) {
    if (asked++ < SCANS) {
      return graph.persons().friends.contains(person, other, graph.stamp());
    }
    if (marked == null) {
      marked = ScratchArrays.spareSet();
      for (Edges.Cursor friend = graph.friends(person); friend.next(); ) {
        marked.add(friend.target());
      }
    }
    return marked.contains(other);
  }
}
