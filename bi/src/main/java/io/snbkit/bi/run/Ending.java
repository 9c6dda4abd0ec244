package io.snbkit.bi.run;

/** Why a run has stopped. The ids of the constants are the values of {@code run.json}. */
enum Ending {
  /** The run has not stopped, or was killed before it could say so. */
  RUNNING,
  WINDOW,
  LAST_DAY,
  BATCHES,
  INTERRUPTED,
  TIMEOUT,
  ERROR;

  /** Tells whether the run has done all that it was asked to. */
  boolean isPlanned() {
    return this == WINDOW || this == LAST_DAY || this == BATCHES;
  }
}
