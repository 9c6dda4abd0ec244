package io.snbkit.acid.internal.schedule;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Lets two nodes each commit a write at one moment, and then at once read both items. If each sees
 * only its own write, the two commits have no common order, however much lag is allowed.
 */
public final class LongFork {
  public static final String NAME = "long-fork";

  private static final long OLD = 1;
  private static final long NEW = 2;
  private static final int BATCH = 10;
  private static final int LEAST_BATCHES = 2;
  private static final int MOST_BATCHES = 5;
  private static final Duration TIME_PER_PAIR = Duration.ofMillis(500);
  // While no reader has seen a write, those of a batch's first overlap try again for this long.
  private static final Duration TIME_TO_SHOW = Duration.ofSeconds(2);
  private static final Duration POLL = Duration.ofMillis(5);

  /** The writer A and the reader C share one node, and B and D the other. */
  private record Race(Execution a, Execution b, Execution c, Execution d) {
    List<Execution> all() {
      return List.of(a, b, c, d);
    }

    boolean isFork() {
      return wasRead()
          && Stream.of(c, d).allMatch(reader -> reader.values().equals(List.of(NEW, OLD)));
    }

    boolean wasRead() {
      return all().stream().allMatch(Execution::committed)
          && Stream.of(c, d).anyMatch(reader -> reader.values().contains(NEW));
    }

    boolean abortedOne() {
      return (a.committed() && b.ending() == Execution.Ending.CONFLICT)
          || (b.committed() && a.ending() == Execution.Ending.CONFLICT);
    }
  }

  private final TestedBackend backend;
  private int overlaps;
  private int aborts;

  private LongFork(TestedBackend backend) {
    this.backend = backend;
  }

  /** Races each node that writes with the next one. There must be at least two. */
  public static TestVerdict run(TestedBackend backend) {
    LongFork test = new LongFork(backend);
    List<TestedNode> writers = backend.writers();
    for (int i = 0; i < writers.size(); i++) {
      Optional<TestVerdict> found = test.run(writers.get(i), writers.get((i + 1) % writers.size()));
      if (found.isPresent()) {
        return found.get();
      }
    }
    return test.overlaps == 0
        ? TestVerdict.prevented("abort", test.aborts + " races of two writers, each with an abort")
        : TestVerdict.prevented(
            "", test.overlaps + " races of two writers, whose readers agreed on their order");
  }

  /** Returns nothing if the anomaly was prevented. */
  private Optional<TestVerdict> run(TestedNode left, TestedNode right) {
    int before = overlaps;
    List<Race> overlapping = new ArrayList<>();
    Deadline deadline = Deadline.after(TIME_PER_PAIR);
    for (int batch = 0;
        batch < MOST_BATCHES
            && (batch < LEAST_BATCHES || overlaps == before || !deadline.hasPassed());
        batch++) {
      long first = backend.newIds(2 * BATCH);
      List<Item> items = LongStream.range(first, first + 2 * BATCH).mapToObj(Item::person).toList();
      List<Step> fixture = items.stream().map(item -> Steps.newItem(item, OLD)).toList();
      backend.create(fixture);
      int earlier = overlapping.size();
      for (int i = 0; i < items.size(); i += 2) {
        boolean waits = batch > 0 && overlaps == before && overlapping.size() == earlier;
        Deadline patience = Deadline.after(waits ? TIME_TO_SHOW : Duration.ZERO);
        Race race = race(left, right, items.get(i), items.get(i + 1), patience);
        if (race.isFork()) {
          return Optional.of(
              TestVerdict.anomaly(
                  "long fork: C saw A's write and not B's, and D saw B's and not A's",
                  WitnessText.of(fixture, race.all(), Map.of(), List.of())));
        }
        if (race.a().overlaps(race.b())) {
          overlapping.add(race);
          overlaps += race.wasRead() ? 1 : 0;
        }
      }
    }
    // A database that lets only one of any two concurrent writers commit has nothing to order.
    boolean abortsOne = !overlapping.isEmpty() && overlapping.stream().allMatch(Race::abortedOne);
    aborts += abortsOne ? overlapping.size() : 0;
    return overlaps > before || abortsOne
        ? Optional.empty()
        : Optional.of(
            TestVerdict.inconclusive("no two overlapping writers committed and were then read"));
  }

  private Race race(TestedNode left, TestedNode right, Item x, Item y, Deadline patience) {
    StartLine line = new StartLine(2);
    CompletableFuture<List<Execution>> one =
        backend.workers.supply(
            () -> List.of(write(line, left, "A", x), read(left, "C", x, y, patience)));
    CompletableFuture<List<Execution>> other =
        backend.workers.supply(
            () -> List.of(write(line, right, "B", y), read(right, "D", y, x, patience)));
    List<Execution> onLeft = backend.workers.await(one);
    List<Execution> onRight = backend.workers.await(other);
    Race race = new Race(onLeft.get(0), onRight.get(0), onLeft.get(1), onRight.get(1));
    race.all().forEach(Execution::requireNoError);
    return race;
  }

  private Execution write(StartLine line, TestedNode node, String name, Item own) {
    // Without the pause, two writers in this process would seldom overlap.
    Program write = backend.program(List.of(Steps.write(own, NEW), Steps.pause(2), Step.COMMIT));
    line.await();
    return backend.execute(node, name, write);
  }

  private Execution read(TestedNode node, String name, Item own, Item other, Deadline patience) {
    Program read = backend.program(List.of(Steps.read(own), Steps.read(other), Step.COMMIT));
    Execution reader = backend.execute(node, name, read);
    while (reader.committed() && !reader.values().contains(NEW) && !patience.hasPassed()) {
      Futures.sleep(POLL);
      reader = backend.execute(node, name, read);
    }
    return reader;
  }
}
