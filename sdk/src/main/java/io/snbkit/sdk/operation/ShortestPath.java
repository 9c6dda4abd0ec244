package io.snbkit.sdk.operation;

/**
 * IC13. The number of friendships between two persons: 0 for one person twice, and -1 if nothing
 * connects them.
 */
public record ShortestPath(long person1Id, long person2Id) implements Operation<ShortestPath.Row> {
  /** The length of a shortest path. */
  public record Row(int shortestPathLength) {}
}
