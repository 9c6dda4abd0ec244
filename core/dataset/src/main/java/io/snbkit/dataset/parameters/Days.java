package io.snbkit.dataset.parameters;

import io.snbkit.dataset.random.SeededRandom;
import java.time.Duration;
import java.time.Instant;

/** When the events of one kind happen. Every date parameter is a midnight, so days are enough. */
final class Days {
  private static final long MILLIS = Duration.ofDays(1).toMillis();
  private static final int SAMPLE = 1000;

  /** Days are kept within a million years of 1970, so that sums of two cannot overflow. */
  private static final int FARTHEST = 365_000_000;

  /** A graph without events gets a date in the years of Datagen's graphs. */
  private static final int WITHOUT_EVENTS =
      of(Instant.parse("2012-01-01T00:00:00Z").toEpochMilli());

  private final int[] sample;

  Days(IntLists events) {
    sample = events.sample(SAMPLE);
  }

  static int of(long epochMillis) {
    return (int) Math.max(-FARTHEST, Math.min(FARTHEST, Math.floorDiv(epochMillis, MILLIS)));
  }

  static Instant midnight(int day) {
    return Instant.ofEpochMilli(day * MILLIS);
  }

  /** Returns the day by which this percentage of the events have happened. */
  int at(int percent) {
    return sample.length == 0 ? WITHOUT_EVENTS : sample[(sample.length - 1) * percent / 100];
  }

  int draw(SeededRandom random, int fromPercent, int toPercent) {
    return random.between(at(fromPercent), at(toPercent));
  }
}
