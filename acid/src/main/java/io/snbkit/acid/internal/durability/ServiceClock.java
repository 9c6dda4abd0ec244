package io.snbkit.acid.internal.durability;

import java.time.Duration;
import java.util.OptionalLong;

/**
 * Follows a round's acknowledgements through its kill. A dying node may still acknowledge what it
 * has got, so only an update that was sent after the death shows that the service is back.
 */
final class ServiceClock {
  private long lastAcknowledgement = System.nanoTime();
  private long acknowledged;
  private boolean killing;
  private long longestGap;
  private OptionalLong firstFailure = OptionalLong.empty();
  private OptionalLong death = OptionalLong.empty();
  private boolean servedAfterFailure;
  private long servedAfterDeath;

  /** Notes the acknowledgement of an update that was sent at this {@link System#nanoTime}. */
  synchronized void acknowledged(long sent) {
    long now = System.nanoTime();
    if (killing) {
      longestGap = Math.max(longestGap, now - lastAcknowledgement);
    }
    lastAcknowledgement = now;
    acknowledged++;
    servedAfterFailure |= isAfter(sent, firstFailure);
    servedAfterDeath += isAfter(sent, death) ? 1 : 0;
  }

  private static boolean isAfter(long time, OptionalLong moment) {
    return moment.isPresent() && time - moment.getAsLong() > 0;
  }

  synchronized long acknowledged() {
    return acknowledged;
  }

  synchronized void killBegins() {
    killing = true;
  }

  synchronized boolean hasKillBegun() {
    return killing;
  }

  /** Notes that an update has failed since the kill began. */
  synchronized void failed() {
    if (firstFailure.isEmpty()) {
      firstFailure = OptionalLong.of(System.nanoTime());
    }
  }

  synchronized boolean sawFailure() {
    return firstFailure.isPresent();
  }

  synchronized void deathSeen() {
    death = OptionalLong.of(System.nanoTime());
  }

  synchronized long servedAfterDeath() {
    return servedAfterDeath;
  }

  /** The load may feel a death well before the check has made sure of it. */
  synchronized boolean hasServedAgain() {
    return servedAfterDeath > 0 || servedAfterFailure;
  }

  /** Returns the time since the first failure, or else since the death. */
  synchronized Duration outage() {
    long now = System.nanoTime();
    return Duration.ofNanos(now - firstFailure.orElse(death.orElse(now)));
  }

  /** Returns the longest time between two acknowledgements, from the last one before the kill. */
  synchronized Duration longestGap() {
    return Duration.ofNanos(longestGap);
  }

  /** Returns the same for a service that has not acknowledged anything since its last gap began. */
  synchronized Duration longestGapUntilNow() {
    return Duration.ofNanos(Math.max(longestGap, System.nanoTime() - lastAcknowledgement));
  }
}
