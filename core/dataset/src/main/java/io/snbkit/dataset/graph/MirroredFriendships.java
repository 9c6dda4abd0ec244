package io.snbkit.dataset.graph;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;

/**
 * Finds out whether every friendship is stored in both directions with one date, as many databases
 * keep and export them. It compares sums of hashes, and so needs no memory.
 */
final class MirroredFriendships implements GraphSink {
  private long rows;
  private long balance;

  boolean found() {
    return rows > 0 && balance == 0;
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    long hash = GraphFaults.hash(Math.min(sourceId, targetId), Math.max(sourceId, targetId), value);
    balance += sourceId > targetId ? -hash : hash;
    rows++;
  }

  @Override
  public void vertex(Vertex vertex) {}

  @Override
  public void email(long personId, String address) {}

  @Override
  public void language(long personId, String language) {}
}
