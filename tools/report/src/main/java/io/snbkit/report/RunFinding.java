package io.snbkit.report;

/** Something about a run that its verdicts do not show, or a setting to change. */
record RunFinding(Topic topic, String message) {

  enum Topic {
    MIX,
    HIDDEN_LATENESS,
    FALLING_BEHIND,
    THREADS,
    SETTING,
    TOTAL,
    FILES
  }
}
