package io.snbkit.acid;

import io.snbkit.acid.internal.history.HistoryChecker;
import io.snbkit.acid.internal.history.Order;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Names an isolation level by the anomalies that it rules out. These are the levels of LDBC's
 * specification, and their forms that also keep an order of the transactions: that of each session
 * (strong session), or that of real time (strong or strict). They are only partly ordered; no
 * constant is stronger than one declared after it.
 */
public enum Model {
  // Each level names the one that it builds on, and the tests or the order that it adds.
  ITEM_CUT(null, "IMP"),
  PREDICATE_CUT(ITEM_CUT, "PMP"),
  READ_UNCOMMITTED(null, "G0"),
  STRONG_SESSION_READ_UNCOMMITTED(READ_UNCOMMITTED, Order.SESSION),
  STRONG_READ_UNCOMMITTED(READ_UNCOMMITTED, Order.REAL_TIME),
  READ_COMMITTED(
      READ_UNCOMMITTED, "G1a", "G1b", "G1c", "dirty-update", "future-read", "incompatible-order"),
  STRONG_SESSION_READ_COMMITTED(READ_COMMITTED, Order.SESSION),
  STRONG_READ_COMMITTED(READ_COMMITTED, Order.REAL_TIME),
  CURSOR_STABILITY(READ_COMMITTED, "LU", "LU-1", "lost-update"),
  MONOTONIC_ATOMIC_VIEW(READ_COMMITTED, "OTV", "OTV-3"),
  READ_ATOMIC(MONOTONIC_ATOMIC_VIEW, "IMP", "PMP", "FR", "internal"),
  SNAPSHOT_ISOLATION(
      READ_ATOMIC,
      "PMP-write",
      "FR-write",
      "LU",
      "LU-1",
      "LU-rw",
      "LU-race",
      "long-fork",
      "lost-update",
      "G-single",
      "G-nonadjacent"),
  STRONG_SESSION_SNAPSHOT_ISOLATION(SNAPSHOT_ISOLATION, Order.SESSION),
  STRONG_SNAPSHOT_ISOLATION(SNAPSHOT_ISOLATION, Order.REAL_TIME),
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
      "lost-update",
      "WS",
      "WS-race",
      "G-single",
      "G-nonadjacent",
      "G2-item"),
  SERIALIZABLE(REPEATABLE_READ, "PMP", "PMP-write", "WS-pred", "WS-pred-race", "internal"),
  STRONG_SESSION_SERIALIZABLE(SERIALIZABLE, Order.SESSION),
  STRICT_SERIALIZABLE(SERIALIZABLE, Order.REAL_TIME);

  @SuppressWarnings("ImmutableEnumChecker") // Only the constructors change the set.
  private final Set<String> anomalies = new HashSet<>();

  private final Order order;

  Model(@Nullable Model weaker, String... more) {
    if (weaker != null) {
      anomalies.addAll(weaker.anomalies);
    }
    anomalies.addAll(List.of(more));
    order = Order.NONE;
  }

  /** Forbids each cycle that the plain level forbids also where it takes the order to close it. */
  Model(Model plain, Order order) {
    anomalies.addAll(plain.anomalies);
    for (String cycle : HistoryChecker.CYCLES) {
      if (plain.anomalies.contains(cycle)) {
        order.withWeaker().forEach(kept -> anomalies.add(kept.nameOf(cycle)));
      }
    }
    this.order = order;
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
   * Tells whether the test's anomaly must not occur. Every model forbids lapses of atomicity, and
   * all but the strong-session models forbid stale reads.
   */
  public boolean forbids(TestResult test) {
    if (test.name().equals(StaleReads.NAME)) {
      return order != Order.SESSION;
    }
    return anomalies.contains(test.name()) || !isMatterOfIsolation(test);
  }

  /**
   * The strongest model lists every anomaly that some level permits. No level excuses anything else
   * that a test finds, such as half a commit or a lost write.
   */
  private static boolean isMatterOfIsolation(TestResult test) {
    return STRICT_SERIALIZABLE.anomalies.contains(test.name());
  }

  /** Returns the order of the transactions that the model keeps, which only a history can show. */
  Order order() {
    return order;
  }

  /** Tells whether the model is defined by the dependency cycles that a history can show. */
  boolean showsInHistories() {
    return this == READ_UNCOMMITTED
        || this == READ_COMMITTED
        || order != Order.NONE
        || anomalies.contains("G-single");
  }

  /** Returns the model's name on the command line, such as {@code read-committed}. */
  @Override
  public String toString() {
    return EnumNames.id(this);
  }
}
