package io.snbkit.audit.answers;

import java.util.function.IntPredicate;

/** Searches a range of states in which a condition, once true, stays true. */
final class Bisection {
  private Bisection() {}

  /**
   * Returns the first number from {@code from} and below {@code end} that fits, or else the end.
   */
  static int first(int from, int end, IntPredicate fits) {
    int low = from;
    int high = end;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (fits.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
