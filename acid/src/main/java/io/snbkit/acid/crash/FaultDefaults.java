package io.snbkit.acid.crash;

/** Holds the defaults of the faults during a history, which the command line shows too. */
public final class FaultDefaults {
  public static final int INTERVAL_SECONDS = 5;
  public static final int TIMEOUT_SECONDS = 5;
  public static final int RECOVERY_SECONDS = 120;
  public static final int DURATION_SECONDS = 30;

  private FaultDefaults() {}
}
