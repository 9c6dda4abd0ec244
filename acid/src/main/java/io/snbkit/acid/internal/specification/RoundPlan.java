package io.snbkit.acid.internal.specification;

import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Collects the items and transactions of one round of a test. */
final class RoundPlan {
  static final int TRANSACTIONS = 64;
  private static final int FIRST_PAUSE_MILLIS = 4;
  private static final int FIRST_WIDTH = 2;

  final List<Step> fixture = new ArrayList<>();
  final List<Program> programs = new ArrayList<>();
  final Random random;
  private final TestedBackend backend;
  private final int pauseMillis;
  private final int width;

  /** Each further attempt has longer pauses and more items, for engines that starve writers. */
  RoundPlan(TestedBackend backend, Random random, int attempt) {
    this.backend = backend;
    this.random = random;
    pauseMillis = FIRST_PAUSE_MILLIS << attempt;
    width = FIRST_WIDTH << attempt;
  }

  /** Returns a person who does not exist yet. */
  Item newPerson() {
    return Item.person(backend.newIds(1));
  }

  /** Makes the item exist before the transactions start. */
  Item given(Item item, long value) {
    fixture.add(Steps.newItem(item, value));
    return item;
  }

  List<Item> persons(int count, long value) {
    return Stream.generate(() -> given(newPerson(), value)).limit(count).toList();
  }

  /** Makes the few targets that the transactions choose from. */
  <T> List<T> targets(Supplier<T> target) {
    return Stream.generate(target).limit(width).toList();
  }

  List<Item> targets(long value) {
    return persons(width, value);
  }

  Item post() {
    return given(Item.post(backend.newIds(1)), 0);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Pauses for a random time, so that one transaction can overtake another. */
  Step pause() {
    return Steps.pause(random.nextInt(1, pauseMillis + 1));
  }

  /** Plans the transactions, which are numbered from 1. */
  void transactions(LongFunction<List<Step>> steps) {
    for (long number = 1; number <= TRANSACTIONS; number++) {
      programs.add(backend.program(steps.apply(number)));
    }
  }

  /** Plans writers and readers in turn. */
  void transactions(LongFunction<List<Step>> writer, Supplier<List<Step>> reader) {
    transactions(number -> number % 2 == 1 ? writer.apply(number) : reader.get());
  }
}
