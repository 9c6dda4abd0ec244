package io.snbkit.report.internal;

/** Something about a run that its verdicts do not show, or a setting to change. */
public record Finding(Topic topic, String message) {
  /** What a finding is about. */
  public enum Topic {
    MIX,
    HIDDEN_LATENESS,
    FALLING_BEHIND,
    THREADS,
    SETTING,
    TOTAL,
    FILES
  }
}
