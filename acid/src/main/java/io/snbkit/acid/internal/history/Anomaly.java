package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.run.StaleReads;
import java.util.Arrays;
import java.util.List;

/** Lists the anomalies of a history. A model that forbids a cycle forbids the earlier ones. */
enum Anomaly {
  G0("G0", "a cycle of overwrites"),
  G1A("G1a", "a read of an aborted transaction's element"),
  G1B("G1b", "a read of a list that its writer had not finished with"),
  G1C("G1c", "a cycle of overwrites and reads"),
  G_SINGLE("G-single", "a cycle with one anti-dependency"),
  G_NONADJACENT("G-nonadjacent", "a cycle with several anti-dependencies, no two in a row"),
  G2_ITEM("G2-item", "a cycle with two anti-dependencies in a row"),
  LOST_WRITE("lost-write", "a committed append is missing at the end"),
  INCONSISTENT_READ("inconsistent-read", "a read that no order of the appends explains"),
  STALE_READ(StaleReads.NAME, StaleReads.MEANING),
  DUPLICATE_ELEMENTS("duplicate-elements", "a read holds an element twice"),
  INCOMPATIBLE_ORDER("incompatible-order", "a list has two orders"),
  DIRTY_UPDATE("dirty-update", "a committed append extends an aborted one"),
  FUTURE_READ("future-read", "a transaction reads an element that it appends only later"),
  INTERNAL("internal", "a read contradicts its own transaction's earlier steps"),
  LOST_UPDATE("lost-update", "two transactions read the same version of a list and both append");

  static final List<Anomaly> CYCLES = List.of(G0, G1C, G_SINGLE, G_NONADJACENT, G2_ITEM);

  final String label;
  final String meaning;

  Anomaly(String label, String meaning) {
    this.label = label;
    this.meaning = meaning;
  }

  /** Returns the anomalies that have a result for a history from Jepsen, or for snbkit's own. */
  static List<Anomaly> sought(boolean jepsen) {
    return Arrays.stream(values()).filter(kind -> kind.isSought(jepsen)).toList();
  }

  private boolean isSought(boolean jepsen) {
    return switch (this) {
      // Jepsen marks no final reads, and leaves stale reads to the real-time models.
      case LOST_WRITE, STALE_READ -> !jepsen;
      // Elle lets some models permit these, so it has to tell them apart.
      case DUPLICATE_ELEMENTS,
          INCOMPATIBLE_ORDER,
          DIRTY_UPDATE,
          FUTURE_READ,
          INTERNAL,
          LOST_UPDATE ->
          jepsen;
      default -> true;
    };
  }
}
