package io.snbkit.bi.generator;

/**
 * When a row exists, in epoch milliseconds.
 *
 * @param end when it is deleted, or {@link #NEVER}
 */
record Life(long start, long end) {
  static final long NEVER = Long.MAX_VALUE;

  static Life from(long start) {
    return new Life(start, NEVER);
  }

  Life until(long deletion) {
    return new Life(start, deletion);
  }

  /** Returns the time in which both rows exist, which may be empty. */
  Life and(Life other) {
    return new Life(Math.max(start, other.start), Math.min(end, other.end));
  }

  boolean contains(long time) {
    return start <= time && time < end;
  }
}
