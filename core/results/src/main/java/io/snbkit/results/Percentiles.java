package io.snbkit.results;

/** The rule for which percentiles a number of calls can support. */
public final class Percentiles {
  // A percentile that rests on fewer calls than this is little more than the maximum.
  private static final int CALLS_BEYOND = 5;

  private Percentiles() {}

  public static boolean hasEnoughCalls(long calls, double percentile) {
    return Math.round(calls * (100 - percentile) * 1e3) >= CALLS_BEYOND * 100_000;
  }
}
