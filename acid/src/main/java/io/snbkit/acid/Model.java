package io.snbkit.acid;

import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.transaction.Isolation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An isolation level as a claim: the anomalies that it rules out. These are the levels of LDBC's
 * specification. They are only partly ordered; no constant is stronger than one declared after it.
 */
public enum Model {
  ITEM_CUT(null, "IMP"),
  PREDICATE_CUT(ITEM_CUT, "PMP"),
  READ_UNCOMMITTED(null, "G0"),
  READ_COMMITTED(READ_UNCOMMITTED, "G1a", "G1b", "G1c"),
  CURSOR_STABILITY(READ_COMMITTED, "LU", "LU-1"),
  MONOTONIC_ATOMIC_VIEW(READ_COMMITTED, "OTV", "OTV-3"),
  READ_ATOMIC(MONOTONIC_ATOMIC_VIEW, "IMP", "PMP", "FR"),
  SNAPSHOT_ISOLATION(
      READ_ATOMIC, "PMP-write", "FR-write", "LU", "LU-1", "LU-rw", "G-single", "G-nonadjacent"),
  /** As Adya defines it: serializable, except that it allows phantoms. */
  REPEATABLE_READ(
      MONOTONIC_ATOMIC_VIEW,
      "IMP",
      "FR",
      "FR-write",
      "LU",
      "LU-1",
      "LU-rw",
      "WS",
      "G-single",
      "G-nonadjacent",
      "G2-item"),
  SERIALIZABLE(REPEATABLE_READ, "PMP", "PMP-write", "WS-pred");

  @SuppressWarnings("ImmutableEnumChecker") // Never changed after the constructor.
  private final Set<String> anomalies = new HashSet<>();

  Model(@Nullable Model weaker, String... more) {
    if (weaker != null) {
      anomalies.addAll(weaker.anomalies);
    }
    anomalies.addAll(List.of(more));
  }

  /** The model that a setting's name promises. Autocommit is judged as read committed. */
  public static Model promisedBy(Isolation setting) {
    return switch (setting) {
      case READ_UNCOMMITTED -> READ_UNCOMMITTED;
      case NONE, READ_COMMITTED -> READ_COMMITTED;
      case REPEATABLE_READ -> REPEATABLE_READ;
      case SNAPSHOT -> SNAPSHOT_ISOLATION;
      case SERIALIZABLE -> SERIALIZABLE;
    };
  }

  /**
   * Whether the test's anomaly must not occur. Every model forbids stale reads and lapses of
   * atomicity.
   */
  public boolean forbids(TestResult test) {
    return anomalies.contains(test.name()) || !SERIALIZABLE.anomalies.contains(test.name());
  }

  /** Whether it is defined by dependency cycles, which the history checker looks for. */
  boolean showsInHistories() {
    return this == READ_UNCOMMITTED || this == READ_COMMITTED || anomalies.contains("G-single");
  }

  /** The name on the command line, such as {@code read-committed}. */
  @Override
  public String toString() {
    return Names.id(this);
  }
}
