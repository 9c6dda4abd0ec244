package io.snbkit.acid.crash;

/** Holds the defaults of a durability check, which the command line shows too. */
public final class CrashDefaults {
  public static final int WRITERS = 16;
  public static final int UPDATES = 5000;
  public static final int START_SECONDS = 600;
  public static final int FAILOVER_SECONDS = 30;
  public static final int LAG_SECONDS = 10;

  private CrashDefaults() {}
}
