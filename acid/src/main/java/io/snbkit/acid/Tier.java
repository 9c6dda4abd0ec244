package io.snbkit.acid;

/** The parts of the suite. */
public enum Tier {
  /** Seventeen fixed interleavings of up to three transactions. */
  SCHEDULES,
  /** The twelve concurrent tests of LDBC's specification, which an audit report shows. */
  SPECIFICATION,
  /** A random list-append workload, searched for dependency cycles. */
  HISTORY,
  /** The eight updates under concurrent reads. It needs no transactions, and changes the data. */
  UPDATES
}
