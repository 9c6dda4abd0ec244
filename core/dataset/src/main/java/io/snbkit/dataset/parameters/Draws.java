package io.snbkit.dataset.parameters;

import io.snbkit.dataset.random.SeededRandom;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The source of one query's random choices, and how many candidates each person should offer. */
record Draws(SeededRandom random, int wanted) {
  private record Ticket(int number, double place) {}

  List<Candidate> repeat(Supplier<Candidate> draw) {
    return Stream.generate(draw).limit(wanted).toList();
  }

  int[] days(IntSupplier draw) {
    return IntStream.generate(draw).limit(wanted).toArray();
  }

  /** Draws different usable names that have a count, each with odds in proportion to its count. */
  Stream<Integer> names(Names names, int[] counts) {
    return names
        .usable()
        .filter(number -> counts[number] > 0)
        .mapToObj(number -> new Ticket(number, random.waitingTime(counts[number])))
        .sorted(Comparator.comparingDouble(Ticket::place))
        .limit(wanted)
        .map(Ticket::number);
  }

  /**
   * Draws a window of a month or a little more that holds these two days, and is longer only if it
   * must be. It ends by {@code endDay}, so that the updates add no message to it.
   */
  Window windowAround(int firstDay, int lastDay, int endDay) {
    int days = Math.max(lastDay - firstDay + 1, Window.USUAL_DAYS) + random.between(0, 14);
    return new Window(Math.min(random.between(lastDay + 1 - days, firstDay), endDay - days), days);
  }

  /** The days from {@code start} on. */
  record Window(int start, int days) {
    static final int USUAL_DAYS = 28;

    int end() {
      return start + days;
    }
  }
}
