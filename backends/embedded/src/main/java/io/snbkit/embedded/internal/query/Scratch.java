package io.snbkit.embedded.internal.query;

/**
 * The sets and counters that a thread reuses from read to read, so that a read pays for what it
 * touches and not for the size of the graph. Each method empties what it returns, and so ends its
 * last use.
 */
final class Scratch {
  private static final ThreadLocal<Scratch> OWN = ThreadLocal.withInitial(Scratch::new);

  private final VertexSet circle = new VertexSet();
  private final VertexSet spare = new VertexSet();
  private final Tally tally = new Tally();

  private Scratch() {}

  static VertexSet forCircle() {
    return OWN.get().circle.clear();
  }

  static VertexSet spareSet() {
    return OWN.get().spare.clear();
  }

  static Tally tally() {
    return OWN.get().tally.clear();
  }
}
