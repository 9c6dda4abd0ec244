package io.snbkit.dataset.random;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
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

  /** Uses all 64 bits of the seed, and makes the first draws of neighbouring seeds unlike. */
  public static SeededRandom scrambled(long seed) {
    long bits = seed;
    for (int round = 0; round < 3; round++) {
      bits = (bits ^ (bits >>> 31)) * 0x9E3779B97F4A7C15L + 1;
    }
    return new SeededRandom(bits >>> 16);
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
  public long longTailed(double mean) {
    return Math.round(mean * StrictMath.exp(random.nextGaussian() - 0.5));
  }

  public <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Favours the front of the list. */
  public <T> T popular(List<T> choices) {
    return choices.get((int) (random.nextDouble() * random.nextDouble() * choices.size()));
  }

  /** Draws the time until an event that happens at this rate. */
  public double waitingTime(double rate) {
    return -StrictMath.log1p(-random.nextDouble()) / rate;
  }

  public <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  /** Merges the lists at random. The elements of each list stay in their order. */
  public <T> List<T> interleave(List<List<T>> lists) {
    List<Iterator<T>> turns = new ArrayList<>();
    lists.forEach(list -> turns.addAll(Collections.nCopies(list.size(), list.iterator())));
    return shuffled(turns).stream().map(Iterator::next).toList();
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
