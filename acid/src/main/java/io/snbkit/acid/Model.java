package io.snbkit.acid;

import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Names an isolation level by the anomalies that it rules out. These are the levels of LDBC's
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
      READ_ATOMIC,
      "PMP-write",
      "FR-write",
      "LU",
      "LU-1",
      "LU-rw",
      "LU-race",
      "long-fork",
      "G-single",
      "G-nonadjacent"),
  /** This is Adya's level, which is serializable except that it allows phantoms. */
  REPEATABLE_READ(
      MONOTONIC_ATOMIC_VIEW,
      "IMP",
      "FR",
      "FR-write",
      "LU",
      "LU-1",
      "LU-rw",
      "LU-race",
      "long-fork",
      "WS",
      "WS-race",
      "G-single",
      "G-nonadjacent",
      "G2-item"),
  SERIALIZABLE(REPEATABLE_READ, "PMP", "PMP-write", "WS-pred", "WS-pred-race");

  @SuppressWarnings("ImmutableEnumChecker") // Only the constructor changes the set.
  private final Set<String> anomalies = new HashSet<>();

  Model(@Nullable Model weaker, String... more) {
    if (weaker != null) {
      anomalies.addAll(weaker.anomalies);
    }
    anomalies.addAll(List.of(more));
  }

  /** Returns the model that a setting's name promises. Autocommit counts as read committed. */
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
   * Tells whether the test's anomaly must not occur. Every model forbids stale reads and lapses of
   * atomicity.
   */
  public boolean forbids(TestResult test) {
    return anomalies.contains(test.name()) || !SERIALIZABLE.anomalies.contains(test.name());
  }

  /** Tells whether the model is defined by the dependency cycles that a history can show. */
  boolean showsInHistories() {
    return this == READ_UNCOMMITTED || this == READ_COMMITTED || anomalies.contains("G-single");
  }

  /** Returns the model's name on the command line, such as {@code read-committed}. */
  @Override
  public String toString() {
    return EnumNames.id(this);
  }
}
