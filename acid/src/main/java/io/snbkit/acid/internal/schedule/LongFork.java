package io.snbkit.acid.internal.schedule;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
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

  private final TestedBackend backend;
  private int overlaps;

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
    return TestVerdict.prevented(
        "", test.overlaps + " races of two writers, whose readers agreed on their order");
  }

  /** Returns nothing if the anomaly was prevented. */
  private Optional<TestVerdict> run(TestedNode left, TestedNode right) {
    int before = overlaps;
    Deadline deadline = Deadline.after(TIME_PER_PAIR);
    for (int batch = 0;
        batch < MOST_BATCHES
            && (batch < LEAST_BATCHES || overlaps == before || !deadline.hasPassed());
        batch++) {
      long first = backend.newIds(2 * BATCH);
      List<Item> items = LongStream.range(first, first + 2 * BATCH).mapToObj(Item::person).toList();
      List<Step> fixture = items.stream().map(item -> Steps.newItem(item, OLD)).toList();
      backend.create(fixture);
      for (int i = 0; i < items.size(); i += 2) {
        List<Execution> race = race(left, right, items.get(i), items.get(i + 1));
        if (isFork(race)) {
          return Optional.of(
              TestVerdict.anomaly(
                  "long fork: C saw A's write and not B's, and D saw B's and not A's",
                  WitnessText.of(fixture, race, Map.of(), List.of())));
        }
        overlaps += isEvidence(race) ? 1 : 0;
      }
    }
    return overlaps > before
        ? Optional.empty()
        : Optional.of(
            TestVerdict.inconclusive("no two overlapping writers committed and were then read"));
  }

  /** Returns A, C, B and D, in that order. */
  private List<Execution> race(TestedNode left, TestedNode right, Item x, Item y) {
    StartLine line = new StartLine(2);
    CompletableFuture<List<Execution>> one = writeAndRead(line, left, "A", "C", x, y);
    CompletableFuture<List<Execution>> other = writeAndRead(line, right, "B", "D", y, x);
    return Stream.of(one, other)
        .flatMap(side -> backend.workers.await(side).stream())
        .map(Execution::requireNoError)
        .toList();
  }

  private CompletableFuture<List<Execution>> writeAndRead(
      StartLine line, TestedNode node, String writer, String reader, Item own, Item other) {
    // Without the pause, two writers in this process would seldom overlap.
    Program write = backend.program(List.of(Steps.write(own, NEW), Steps.pause(2), Step.COMMIT));
    Program read = backend.program(List.of(Steps.read(own), Steps.read(other), Step.COMMIT));
    return backend.workers.supply(
        () -> {
          line.await();
          return List.of(backend.execute(node, writer, write), backend.execute(node, reader, read));
        });
  }

  private static boolean isFork(List<Execution> race) {
    return race.stream().allMatch(Execution::committed)
        && readers(race).allMatch(reader -> reader.values().equals(List.of(NEW, OLD)));
  }

  private static boolean isEvidence(List<Execution> race) {
    return race.stream().allMatch(Execution::committed)
        && race.get(0).overlaps(race.get(2))
        && readers(race).anyMatch(reader -> reader.values().contains(NEW));
  }

  private static Stream<Execution> readers(List<Execution> race) {
    return race.stream().filter(Execution::readOnly);
  }
}
