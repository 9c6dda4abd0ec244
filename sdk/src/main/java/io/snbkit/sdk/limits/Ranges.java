package io.snbkit.sdk.limits;

import io.snbkit.sdk.InvalidArgumentException;

/** Refuses a setting that is out of range. */
public final class Ranges {
  private static final int MAX_THREADS = 1024;

  private Ranges() {}

  public static long require(String name, long value, long least, long most) {
    if (value < least || value > most) {
      boolean open = value < least && most >= Integer.MAX_VALUE;
      throw new InvalidArgumentException(
          "%s is %s; give %s %s".formatted(name, value, least, open ? "or more" : "to " + most));
    }
    return value;
  }

  public static int threads(String name, int count) {
    return (int) require(name, count, 1, MAX_THREADS);
  }
}
