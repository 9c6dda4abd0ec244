package io.snbkit.acid.internal.updates;

import io.snbkit.acid.internal.run.ConnectedNode;
import io.snbkit.acid.internal.run.OneDatabaseCheck;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.calls.BackendThreads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Checks through the 29 operations alone that each update appears whole or not at all, and that it
 * is there once it has been acknowledged. It adds new persons, who know nobody in the data set.
 */
public final class UpdateCheck {
  private static final String READ_AFTER_WRITE = "read-after-write";
  public static final List<String> NAMES =
      Stream.concat(ObservedUpdate.TESTS.stream(), Stream.of(READ_AFTER_WRITE)).toList();

  private static final int MIN_STORIES = 50;
  private static final int MAX_STORIES = 500;
  private static final int MIN_OVERLAPS = 20;
  // The ids lie above LDBC's and below 2^53, which is as far as some JSON parsers are exact.
  private static final long FIRST_ID = 1L << 51;

  private final List<ConnectedNode> nodes;
  private final List<ConnectedNode> writers;
  private final ReferencedIds referencedIds;
  private final Progress progress;
  private final Duration maxLag;
  private final Map<String, TestVerdict> decided = new HashMap<>();
  private final Map<String, Long> updates = new HashMap<>();
  private final Map<String, Long> overlaps = new HashMap<>();

  public UpdateCheck(
      List<ConnectedNode> nodes,
      ReferencedIds referencedIds,
      Progress progress,
      boolean allowsStaleReads) {
    this.maxLag = allowsStaleReads ? TestedBackend.MAX_LAG : Duration.ZERO;
    this.nodes = nodes;
    writers = nodes.stream().filter(node -> !node.readOnly()).toList();
    this.referencedIds = referencedIds;
    this.progress = progress;
  }

  public Map<String, TestVerdict> run() {
    // The ids ignore the seed, since a second run must not meet the first one's persons.
    long firstId = ThreadLocalRandom.current().nextLong(FIRST_ID, 2 * FIRST_ID);
    TestVerdict failure = null;
    try (BackendThreads workers = new BackendThreads()) {
      for (int i = 0; nodes.size() > 1 && i < writers.size(); i++) {
        requireOneDatabase(
            writers.get(i), firstId + (long) (MAX_STORIES + i) * ObservedUpdate.IDS, workers);
      }
      for (int story = 0; needsStory(story); story++) {
        int number = story;
        List<ObservedUpdate> events =
            ObservedUpdate.story(firstId + (long) story * ObservedUpdate.IDS, referencedIds);
        workers.await(workers.run(() -> runStory(events, workers, number)));
        progress.update("Running updates", story + 1, MIN_STORIES);
      }
    } catch (RuntimeException e) {
      failure = TestVerdict.of(e);
    }
    Map<String, TestVerdict> verdicts = new LinkedHashMap<>();
    for (String name : NAMES) {
      verdicts.put(name, decided.getOrDefault(name, failure == null ? evidence(name) : failure));
    }
    return verdicts;
  }

  /** Adds one person, and waits until each other node shows that person. */
  private void requireOneDatabase(ConnectedNode writer, long id, BackendThreads workers) {
    ObservedUpdate person = ObservedUpdate.story(id, referencedIds).get(0);
    ObservedUpdate.View view = person.views().get(0);
    if (!workers.await(workers.supply(() -> UpdateRace.isUsable(writer, view)))) {
      return;
    }
    workers.await(workers.run(() -> UpdateRace.send(writer, person.update())));
    OneDatabaseCheck check = new OneDatabaseCheck(!maxLag.isZero(), progress);
    for (ConnectedNode reader : othersThan(writer)) {
      check.await(
          writer.label(),
          reader.label(),
          reader.readOnly(),
          () -> workers.await(workers.supply(() -> UpdateRace.shows(reader, view))));
    }
  }

  private List<ConnectedNode> othersThan(ConnectedNode writer) {
    return nodes.stream().filter(node -> !node.equals(writer)).toList();
  }

  private boolean needsStory(int number) {
    // After one update that never showed, each further story might wait as long.
    if (!maxLag.isZero() && decided.containsKey(READ_AFTER_WRITE)) {
      return false;
    }
    Predicate<String> isOpen = name -> !decided.containsKey(name) && tooFewOverlaps(name);
    return number < MIN_STORIES
        || (number < MAX_STORIES && updates.keySet().stream().anyMatch(isOpen));
  }

  private boolean tooFewOverlaps(String name) {
    return !name.equals(READ_AFTER_WRITE) && overlaps.getOrDefault(name, 0L) < MIN_OVERLAPS;
  }

  private void runStory(List<ObservedUpdate> story, BackendThreads workers, int number) {
    ConnectedNode writer = writers.get(number % writers.size());
    // Each of the writer's stories has the next node as its first reader, and itself in its turn.
    List<ConnectedNode> readers = new ArrayList<>(othersThan(writer));
    readers.add(writer);
    Collections.rotate(readers, -(number / writers.size()));
    for (ObservedUpdate event : story) {
      List<ObservedUpdate.View> views =
          event.views().stream().filter(view -> UpdateRace.isUsable(writer, view)).toList();
      UpdateRace race = new UpdateRace(writer, readers, event.update(), views, maxLag);
      try {
        race.run(workers, number);
      } catch (NotImplementedException e) {
        decided.putIfAbsent(
            event.testName(),
            TestVerdict.unsupported(event.update().type() + " is not implemented"));
        // The story can go on without an edge, but later updates need each vertex.
        if (UpdateDependencies.of(event.update()).creates().isEmpty()) {
          continue;
        }
        return;
      }
      if (!views.isEmpty()) {
        List.of(event.testName(), READ_AFTER_WRITE)
            .forEach(name -> updates.merge(name, 1L, Long::sum));
        overlaps.merge(event.testName(), race.overlaps(), Long::sum);
      }
      race.partialRead().ifPresent(found -> decided.putIfAbsent(event.testName(), found));
      Optional<TestVerdict> stale = race.staleRead();
      if (stale.isPresent()) {
        decided.putIfAbsent(READ_AFTER_WRITE, stale.get());
        return;
      }
    }
  }

  private TestVerdict evidence(String name) {
    long count = updates.getOrDefault(name, 0L);
    if (decided.containsKey(READ_AFTER_WRITE) && (count == 0 || tooFewOverlaps(name))) {
      return TestVerdict.inconclusive(
          "too few updates could be watched, since earlier ones went missing");
    }
    if (count == 0) {
      return TestVerdict.unsupported("the updates or reads that it needs are not implemented");
    }
    if (name.equals(READ_AFTER_WRITE)) {
      String when = maxLag.isZero() ? "by the next reads" : "within " + maxLag.toSeconds() + " s";
      return TestVerdict.prevented("", count + " updates, each seen " + when);
    }
    return tooFewOverlaps(name)
        ? TestVerdict.inconclusive("too few reads overlapped an update")
        : TestVerdict.prevented(
            "", "%s updates, %s overlapping reads".formatted(count, overlaps.get(name)));
  }
}
