package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.testkit.concurrency.Delayed.Sleeps;
import java.time.Duration;
import java.util.function.Supplier;

/** The ways to be wrong under a benchmark's load that the check of its answers must catch. */
public enum LoadFault {
  EMPTY_ANSWERS,
  DROPPED_UPDATES,
  LAGGING_REPLICA,
  STALE_CACHE,
  SWAPPED_ANSWERS;

  // Calls that sleep overlap however few cores are free, so a test need not hope for load.
  private static final Sleeps OVERLAPPING = new Sleeps(400, 0);

  /** Plants this fault. Each call of {@code loaded} must give a new backend with the same data. */
  public Backend plant(Supplier<Backend> loaded) {
    Backend sound = new Delayed(loaded.get(), OVERLAPPING, OVERLAPPING);
    return switch (this) {
      case EMPTY_ANSWERS -> new EmptyAnswers(sound, 2);
      case DROPPED_UPDATES -> new DroppedUpdates(sound, 500);
      case LAGGING_REPLICA ->
          new LaggingReplica(
              sound, new Delayed(loaded.get(), OVERLAPPING, Sleeps.NONE), Duration.ofMillis(100));
      case STALE_CACHE -> new StaleCache(sound);
      case SWAPPED_ANSWERS -> new SwappedAnswers(sound, 10);
    };
  }
}
