package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.run.Steps;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Makes short random transactions on a few lists at a time. No element is used twice, and a list is
 * retired at a fixed length, so that reads stay short however long the history is. Once all the
 * lists have been used, each gets another turn.
 */
public final class ListAppendWorkload {
  private static final int ACTIVE_LISTS = 6;
  private static final int LIST_LENGTH = 20;
  private static final int MAX_ACCESSES = 4;
  private static final int ROLLBACK_ONE_IN = 12;
  private static final int RECENT_LISTS = 60;

  private final Random random;
  private final long firstId;
  private final long capacity;
  private final long[] active = LongStream.range(0, ACTIVE_LISTS).toArray();
  private final int[] lengths = new int[ACTIVE_LISTS];
  private long lists = ACTIVE_LISTS;
  private long elements;

  /** Makes a workload on {@code capacity} lists, whose items have the ids from {@code firstId}. */
  public ListAppendWorkload(long seed, long firstId, long capacity) {
    random = new Random(seed);
    this.firstId = firstId;
    this.capacity = capacity;
  }

  /** Returns how many lists a history of this length may use. */
  public static long listsFor(long seed, int transactions) {
    ListAppendWorkload rehearsal = new ListAppendWorkload(seed, 1, Long.MAX_VALUE);
    IntStream.range(0, transactions).forEach(i -> rehearsal.next());
    return rehearsal.lists;
  }

  /** Puts the even lists on persons and the odd ones on edges. */
  Item item(long list) {
    Item person = Item.person(firstId + list);
    return list % 2 == 0 ? person : Item.edge(person, Item.person(firstId + list - 1));
  }

  long list(Item item) {
    return item.id() - firstId;
  }

  /** Returns the steps that create the lists. */
  public List<Step> fixture() {
    return LongStream.range(0, capacity)
        .boxed()
        .flatMap(list -> Stream.of(Item.person(firstId + list), item(list)).distinct())
        .map(item -> Steps.newItem(item, 0))
        .toList();
  }

  public List<Step> finalReads() {
    return LongStream.range(0, Math.min(lists, capacity))
        .mapToObj(list -> Steps.read(item(list)))
        .toList();
  }

  /** Returns how often the workload has gone through all its lists. */
  long laps() {
    return lists / capacity;
  }

  /** Half of the reads go to lists that are a little older, since a replica may lag. */
  List<Step> nextReadOnly(Random own) {
    List<Step> steps = new ArrayList<>();
    for (int left = own.nextInt(1, MAX_ACCESSES + 1); left > 0; left--) {
      long list =
          own.nextBoolean()
              ? active[own.nextInt(ACTIVE_LISTS)]
              : own.nextLong(Math.max(0, lists - RECENT_LISTS), lists) % capacity;
      steps.add(Steps.read(item(list)));
    }
    // Without a pause, the readers would take most of a history's length from the writers.
    steps.add(own.nextInt(1, steps.size() + 1), Steps.pause(1));
    steps.add(Step.COMMIT);
    return steps;
  }

  public List<Step> next() {
    int count = random.nextInt(1, MAX_ACCESSES + 1);
    int appends = (int) IntStream.range(0, count).filter(i -> random.nextBoolean()).count();
    List<Step> steps = new ArrayList<>();
    // Appends go in the order of the lists: some databases take a second to find a deadlock.
    List<Integer> slots =
        random
            .ints(appends, 0, ACTIVE_LISTS)
            .boxed()
            .sorted(Comparator.comparingLong(slot -> active[slot]))
            .toList();
    for (int slot : slots) {
      steps.add(Steps.append(item(active[slot]), ++elements));
      lengths[slot]++;
    }
    for (int i = appends; i < count; i++) {
      steps.add(
          random.nextInt(steps.size() + 1), Steps.read(item(active[random.nextInt(ACTIVE_LISTS)])));
    }
    // Without a pause, the transactions of an engine in this process would hardly ever overlap.
    if (random.nextBoolean()) {
      steps.add(random.nextInt(1, count + 1), Steps.pause(1));
    }
    steps.add(appends > 0 && random.nextInt(ROLLBACK_ONE_IN) == 0 ? Step.ROLLBACK : Step.COMMIT);
    for (int slot : slots) {
      if (lengths[slot] >= LIST_LENGTH) {
        lengths[slot] = 0;
        active[slot] = lists++ % capacity;
      }
    }
    return steps;
  }
}
