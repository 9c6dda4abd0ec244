package io.snbkit.acid;

/** Names the parts of the suite. */
public enum Tier {
  /** Runs fixed interleavings of up to three transactions, and races of two commits. */
  SCHEDULES,
  /** Runs the twelve concurrent tests of LDBC's specification, which an audit report shows. */
  SPECIFICATION,
  /** Runs a random list-append workload, and searches its history for dependency cycles. */
  HISTORY,
  /** Reads during the eight updates. This tier needs no transactions, and changes the data. */
  UPDATES
}
