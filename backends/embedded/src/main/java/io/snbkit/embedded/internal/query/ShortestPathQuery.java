package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.ShortestPath;

/** IC13 finds the length of the shortest path between two persons. */
final class ShortestPathQuery {
  private ShortestPathQuery() {}

  static ShortestPath.Row run(Snapshot graph, ShortestPath read) {
    return new ShortestPath.Row(new PathSearch(graph, read.person1Id(), read.person2Id()).length());
  }
}
