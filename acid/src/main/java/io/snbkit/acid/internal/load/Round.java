package io.snbkit.acid.internal.load;

import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.Subject;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The items and transactions of one round of a test, while it is being planned. */
final class Round {
  static final int TRANSACTIONS = 64;
  private static final int FIRST_PAUSE_MILLIS = 4;
  private static final int FIRST_WIDTH = 2;

  final List<Step> fixture = new ArrayList<>();
  final List<Program> programs = new ArrayList<>();
  final Random random;
  private final Subject subject;
  private final int pauseMillis;
  private final int width;

  /**
   * Each further attempt pauses longer and spreads wider, for engines that starve their writers.
   */
  Round(Subject subject, Random random, int attempt) {
    this.subject = subject;
    this.random = random;
    pauseMillis = FIRST_PAUSE_MILLIS << attempt;
    width = FIRST_WIDTH << attempt;
  }

  /** A person who does not exist yet. */
  Item newPerson() {
    return Item.person(subject.newIds(1));
  }

  /** Makes the item exist before the transactions start. */
  Item given(Item item, long value) {
    fixture.add(Steps.newItem(item, value));
    return item;
  }

  List<Item> persons(int count, long value) {
    return Stream.generate(() -> given(newPerson(), value)).limit(count).toList();
  }

  /** The few things that the transactions choose from. */
  <T> List<T> targets(Supplier<T> target) {
    return Stream.generate(target).limit(width).toList();
  }

  List<Item> targets(long value) {
    return persons(width, value);
  }

  Item post() {
    return given(Item.post(subject.newIds(1)), 0);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Uneven, so that one transaction can overtake another. */
  Step pause() {
    return Steps.pause(random.nextInt(1, pauseMillis + 1));
  }

  /** Plans the transactions. Each gets a number of its own, from 1. */
  void transactions(LongFunction<List<Step>> steps) {
    for (long number = 1; number <= TRANSACTIONS; number++) {
      programs.add(subject.program(steps.apply(number)));
    }
  }

  /** Plans writers and readers in turn. */
  void transactions(LongFunction<List<Step>> writer, Supplier<List<Step>> reader) {
    transactions(number -> number % 2 == 1 ? writer.apply(number) : reader.get());
  }
}
