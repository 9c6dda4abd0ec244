package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.run.StaleReads;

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
  STALE_READ(StaleReads.NAME, StaleReads.MEANING);

  final String label;
  final String meaning;

  Anomaly(String label, String meaning) {
    this.label = label;
    this.meaning = meaning;
  }
}
