package io.snbkit.embedded.internal.query;

/**
 * The sets and counters that a thread reuses from read to read, so that a read pays for what it
 * touches and not for the size of the graph. Each method empties the object that it returns, so an
 * earlier caller must have finished with that object.
 */
final class ScratchArrays {
  private static final ThreadLocal<ScratchArrays> OWN = ThreadLocal.withInitial(ScratchArrays::new);

  private final VertexSet neighbourhood = new VertexSet();
  private final VertexSet spare = new VertexSet();
  private final VertexCounts counts = new VertexCounts();

  private ScratchArrays() {}

  static VertexSet neighbourhoodSet() {
    return OWN.get().neighbourhood.clear();
  }

  static VertexSet spareSet() {
    return OWN.get().spare.clear();
  }

  static VertexCounts counts() {
    return OWN.get().counts.clear();
  }
}
