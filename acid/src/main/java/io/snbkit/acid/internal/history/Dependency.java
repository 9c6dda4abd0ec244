package io.snbkit.acid.internal.history;

import org.jspecify.annotations.Nullable;

/**
 * Says why one transaction must come before another in any serial order. {@code from} and {@code
 * to} are positions in the history.
 *
 * @param append what the writer appended, or the later of two writers. An {@link Order} has none.
 */
record Dependency(int from, int to, Kind kind, @Nullable Append append) {
  /** Where two transactions have several of the first three, the kind listed first counts. */
  enum Kind {
    WW,
    WR,
    /** A read that misses a write is called an anti-dependency. */
    RW,
    PROCESS,
    REALTIME,
    /** An edge that leaves a junction carries on the dependency that entered it. */
    ONWARD;

    Order order() {
      return switch (this) {
        case PROCESS -> Order.SESSION;
        case REALTIME -> Order.REAL_TIME;
        default -> Order.NONE;
      };
    }

    boolean isData() {
      return compareTo(RW) <= 0;
    }
  }
}
