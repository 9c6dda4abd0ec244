package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.operation.ShortestPath;

/** IC13 finds the length of the shortest path between two persons. */
final class ShortestPathQuery {
  private static final int NO_PATH = -1;

  private ShortestPathQuery() {}

  static ShortestPath.Row run(Snapshot graph, ShortestPath read) {
    return new ShortestPath.Row(
        length(graph, graph.person(read.person1Id()), graph.person(read.person2Id())));
  }

  /** Unlike {@link PathSearch}, this stops at the first friendship between the two sides. */
  private static int length(Snapshot graph, int start, int end) {
    if (start == end) {
      return start == Vertices.NONE ? NO_PATH : 0;
    }
    Neighbourhood one = new Neighbourhood(graph, start);
    Neighbourhood other = new Neighbourhood(graph, end, ScratchArrays.spareSet());
    for (int length = 1; one.ring().length > 0 && other.ring().length > 0; length++) {
      Neighbourhood smaller = one.ring().length <= other.ring().length ? one : other;
      if (smaller.adjoins(smaller.equals(one) ? other : one)) {
        return length;
      }
      smaller.nextRing();
    }
    return NO_PATH;
  }
}
