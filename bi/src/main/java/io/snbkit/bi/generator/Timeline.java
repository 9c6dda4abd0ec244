package io.snbkit.bi.generator;

import io.snbkit.dataset.random.SeededRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Draws the times of events. The parameters take their dates from a few midnights, and many events
 * fall on those or a millisecond beside them. Datagen's events never do, so its data cannot tell an
 * inclusive bound from an exclusive one.
 */
final class Timeline {
  static final long HOUR = Duration.ofHours(1).toMillis();
  static final long DAY = Duration.ofDays(1).toMillis();

  static final long START = midnight("2011-01-01");

  /** The snapshot ends here, and the first batch begins. */
  static final long FIRST_BATCH = midnight("2012-11-29");

  static final long END = FIRST_BATCH + BiGenerator.BATCHES * DAY;

  /** They are 50 days apart, so that both windows of BI2 end on one. The last is FIRST_BATCH. */
  static final List<Long> BOUNDS =
      LongStream.rangeClosed(-8, 0).map(step -> FIRST_BATCH + step * 50 * DAY).boxed().toList();

  private static final List<Long> BESIDE_A_BOUND = List.of(-1L, 0L, 0L, 1L, 12 * HOUR);
  private static final int ATTEMPTS = 30;

  private final SeededRandom random;

  Timeline(SeededRandom random) {
    this.random = random;
  }

  static long midnight(String day) {
    return LocalDate.parse(day).atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
  }

  static LocalDate dayOf(long time) {
    return LocalDate.ofInstant(Instant.ofEpochMilli(time), ZoneOffset.UTC);
  }

  /** Draws the life of a row that is created while its parents exist, if they leave time for it. */
  Optional<Life> within(Life parents, double chanceOfDelete) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      long time = anyTime();
      if (parents.contains(time - 1) && parents.contains(time)) {
        return Optional.of(life(time, chanceOfDelete));
      }
    }
    return Optional.empty();
  }

  /** The delete may come after a cascade has taken the row, which a system must accept. */
  Life life(long start, double chanceOfDelete) {
    long deletion = inABatch();
    return random.chance(chanceOfDelete) && deletion > start
        ? new Life(start, deletion)
        : Life.from(start);
  }

  /** Favours the first batch, since it is the only one that an audit validates. */
  long inABatch() {
    return random.time(FIRST_BATCH, random.chance(0.5) ? FIRST_BATCH + DAY : END);
  }

  private long anyTime() {
    if (random.chance(0.45)) {
      return random.any(BOUNDS) + random.any(BESIDE_A_BOUND);
    }
    return random.chance(0.06) ? inABatch() : random.time(START, FIRST_BATCH);
  }
}
