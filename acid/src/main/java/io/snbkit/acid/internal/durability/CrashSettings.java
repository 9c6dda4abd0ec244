package io.snbkit.acid.internal.durability;

import io.snbkit.acid.crash.CrashDefaults;
import java.time.Duration;
import java.util.Optional;

/** Holds everything that a user can choose about a durability check. */
public final class CrashSettings implements Cloneable {
  private static final Duration USUAL_FAILOVER = Duration.ofSeconds(CrashDefaults.FAILOVER_SECONDS);

  public int rounds = 1;
  public int writers = CrashDefaults.WRITERS;
  public long updates = CrashDefaults.UPDATES;
  public long seed = 1;
  public Duration startTimeout = Duration.ofSeconds(CrashDefaults.START_SECONDS);
  public Optional<Duration> failover = Optional.empty();
  public Duration maxLag = Duration.ofSeconds(CrashDefaults.LAG_SECONDS);
  public boolean killInRecovery = true;
  public boolean allowUnverifiable;
  public boolean sawOutage;
  public boolean justLoaded;

  Duration failoverTimeout() {
    return failover.orElse(USUAL_FAILOVER);
  }

  /** A short failover timeout is meant to bring the restart on, and not to cut it short. */
  Duration timeToServeAfterRestart() {
    return failover.filter(own -> own.compareTo(USUAL_FAILOVER) > 0).orElse(USUAL_FAILOVER);
  }

  public CrashSettings copy() {
    try {
      return (CrashSettings) super.clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
