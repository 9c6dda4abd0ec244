package io.snbkit.acid.internal.durability;

import java.time.Duration;

/** Everything that a user can choose about a durability check. */
public final class CrashSettings {
  public static final int WRITERS = 16;
  public static final int UPDATES = 5000;
  public static final int START_SECONDS = 600;

  public int rounds = 1;
  public int writers = WRITERS;
  public long updates = UPDATES;
  public long seed = 1;
  public Duration startTimeout = Duration.ofSeconds(START_SECONDS);
  public boolean killInRecovery = true;
  public boolean allowUnverifiable;
  public boolean sawOutage;

  public CrashSettings copy() {
    CrashSettings copy = new CrashSettings();
    copy.rounds = rounds;
    copy.writers = writers;
    copy.updates = updates;
    copy.seed = seed;
    copy.startTimeout = startTimeout;
    copy.killInRecovery = killInRecovery;
    copy.allowUnverifiable = allowUnverifiable;
    copy.sawOutage = sawOutage;
    return copy;
  }
}
