package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.workload.runner.BackgroundLoad;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The load of one round, which goes on through the kill on whatever nodes still take updates. */
final class CrashLoad implements AutoCloseable {
  static final Duration STALL_TIMEOUT = Duration.ofSeconds(90);

  private static final Duration POLL = Duration.ofMillis(1);

  private final WriteRoutes routes;
  private final ServiceClock clock;
  private final UpdateRouter router;
  private final BackgroundLoad load;

  /** Starts at once, and takes over the router. */
  CrashLoad(
      WriteRoutes routes,
      ServiceClock clock,
      UpdateRouter router,
      Mix mix,
      Supplier<@Nullable ScheduledUpdate> updates,
      int writers) {
    this.routes = routes;
    this.clock = clock;
    this.router = router;
    load = new BackgroundLoad(router, mix, updates, writers);
  }

  /**
   * Waits until so many updates are acknowledged, and every node has shown whether it takes any.
   *
   * @param late tells that the kill can wait no longer
   * @return false if the acknowledgements have stalled
   */
  boolean awaitKillPoint(long count, BooleanSupplier late, Progress progress) {
    long seen = 0;
    Deadline stall = Deadline.after(STALL_TIMEOUT);
    while ((seen < count || routes.hasTrialsLeft()) && load.isWriting() && !late.getAsBoolean()) {
      Futures.sleep(POLL);
      if (clock.acknowledged() > seen) {
        seen = clock.acknowledged();
        stall = Deadline.after(STALL_TIMEOUT);
        progress.update("updates before the kill", Math.min(seen, count), count);
      } else if (stall.hasPassed()) {
        return false;
      }
    }
    return true;
  }

  /** Returns the failure that has ended the load. */
  Optional<SnbException> failure() {
    return load.failure();
  }

  /** Adds what the data set's files say about that failure. */
  Optional<SnbException> failure(UpdateAdvice advice) {
    return load.failure(advice);
  }

  /** From now on, a failed update does not end the load. */
  void expectKill() {
    clock.killBegins();
    routes.keepTrying(clock);
  }

  void deathSeen(List<WatchedNode> dead) {
    routes.died(dead);
    clock.deathSeen();
  }

  /** Tells whether the updates have run out before any of them has felt the kill. */
  boolean wasIdle() {
    return load.hasSentEverything() && !clock.sawFailure();
  }

  /** Returns the nodes whose last update was acknowledged. */
  List<WatchedNode> writing() {
    return routes.writing();
  }

  boolean isWriting() {
    return load.isWriting();
  }

  /**
   * Lets the load go on until so many updates have been acknowledged since the death.
   *
   * @param patience how long it may go without an acknowledgement
   * @return whether the service is back
   */
  boolean awaitService(long count, Duration patience, Progress progress) {
    routes.letReplicasTakeOver();
    Deadline stall = Deadline.after(patience);
    for (long seen = 0; seen < count; Futures.sleep(POLL)) {
      if (!load.isWriting()) {
        return clock.hasServedAgain();
      }
      if (clock.servedAfterDeath() > seen) {
        seen = clock.servedAfterDeath();
        stall = Deadline.after(patience);
      } else if (stall.hasPassed()) {
        return false;
      }
      progress.update("updates after the kill", Math.min(seen, count), count);
    }
    return true;
  }

  /** Stops the load. The journal is complete afterwards. */
  @Override
  public void close() {
    try (router) {
      router.stop();
      load.close();
    }
  }
}
