package io.snbkit.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

/** Owns the switch for the cases that take long, and repeat on more data what others show. */
public final class LongTests {
  private LongTests() {}

  public static boolean areWanted() {
    return Boolean.getBoolean("snbkit.longTests");
  }

  /** Skips the test by name if this case of it is a long one, unless those are wanted. */
  public static void skipIf(boolean isLong, String what) {
    assumeTrue(!isLong || areWanted(), what + " takes long; allow it with -Dsnbkit.longTests");
  }
}
