package io.snbkit.workload.custom;

import io.snbkit.driver.formats.mix.KeyDistribution;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.commons.math3.distribution.ZipfDistribution;
import org.apache.commons.math3.random.AbstractRandomGenerator;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * Draws the keys of one thread's operations. The draws depend only on the seed and on the
 * operation's position in the run, so it does not matter which thread makes them.
 */
final class KeyChooser {
  /** This is YCSB's constant. */
  private static final double ZIPFIAN_EXPONENT = 0.99;

  /** Steps of this share of a table put neighbouring ranks furthest apart. */
  private static final double GOLDEN_SECTION = 0.6180339887;

  /** A stride that has no factor in common with the table's size visits each key once. */
  private record Ranks(ZipfDistribution zipf, long stride, long offset) {}

  /** The library's own generators take too long to seed for each operation. */
  private static final class Draws extends AbstractRandomGenerator {
    private SplittableRandom random = new SplittableRandom(0);

    @Override
    public void setSeed(long seed) {
      random = new SplittableRandom(seed);
    }

    @Override
    public double nextDouble() {
      return random.nextDouble();
    }
  }

  private final KeyDistribution distribution;
  private final long seed;
  private final long operations;
  private final Draws draws = new Draws();
  private final Map<KeyTable, Ranks> ranks = new HashMap<>();

  /** {@code operations} is the length of the run, and so the most keys that it can add. */
  KeyChooser(KeyDistribution distribution, long seed, long operations) {
    this.distribution = distribution;
    this.seed = HashCommon.murmurHash3(seed);
    this.operations = operations;
  }

  /** Begins the draws of the operation at this position. */
  void moveTo(long position) {
    draws.setSeed(seed + position);
  }

  /** Draws a number below the bound, each with the same chance. */
  int any(int bound) {
    return draws.random.nextInt(bound);
  }

  /** Draws an index of the table. Only the latest keys go beyond the graph's, up to {@code end}. */
  int key(KeyTable table, int end) {
    if (distribution == KeyDistribution.UNIFORM) {
      return any(table.loaded());
    }
    Ranks own = ranks.get(table);
    if (own == null) {
      own = ranksOf(table.loaded());
      ranks.put(table, own);
    }
    int rank = own.zipf().sample();
    if (distribution == KeyDistribution.ZIPFIAN) {
      return (int) ((rank * own.stride() + own.offset()) % table.loaded());
    }
    // Dropping the ranks that do not exist yet leaves Zipf's law over those that do.
    while (rank > end) {
      rank = own.zipf().sample();
    }
    return end - rank;
  }

  private Ranks ranksOf(int loaded) {
    long most = loaded + (distribution == KeyDistribution.LATEST ? operations : 0);
    long stride = Math.round(loaded * GOLDEN_SECTION);
    while (ArithmeticUtils.gcd(stride, loaded) != 1) {
      stride++;
    }
    return new Ranks(
        new ZipfDistribution(draws, (int) Math.min(most, Integer.MAX_VALUE), ZIPFIAN_EXPONENT),
        stride,
        Math.floorMod(seed, loaded));
  }
}
