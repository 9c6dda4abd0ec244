package io.snbkit.dataset.internal.generator;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Makes seeded choices. {@link Random} and {@link StrictMath} give the same values on every JVM.
 */
public final class SeededRandom {
  private final Random random;

  public SeededRandom(long seed) {
    random = new Random(seed);
  }

  public boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  /** Draws a number from {@code least} to {@code most}, both included. */
  public int between(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }

  /** Draws a time from {@code first} up to, but not including, {@code end}. */
  public long time(long first, long end) {
    return first + (long) (random.nextDouble() * (end - first));
  }

  /**
   * Draws a number that is usually small and now and then large, like a social network's counts.
   */
  long longTailed(double mean) {
    return Math.round(mean * StrictMath.exp(random.nextGaussian() - 0.5));
  }

  public <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Favours the front of the list. */
  public <T> T popular(List<T> choices) {
    return choices.get((int) (random.nextDouble() * random.nextDouble() * choices.size()));
  }

  /** Returns the distinct results of {@code draws} draws, in the order drawn. */
  public <T> List<T> distinct(long draws, Supplier<T> draw) {
    Set<T> drawn = new LinkedHashSet<>();
    for (long i = 0; i < draws; i++) {
      drawn.add(draw.get());
    }
    return List.copyOf(drawn);
  }
}
