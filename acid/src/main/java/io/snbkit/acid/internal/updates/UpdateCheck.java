package io.snbkit.acid.internal.updates;

import io.snbkit.acid.internal.run.Finding;
import io.snbkit.acid.internal.run.Subject;
import io.snbkit.acid.internal.run.Workers;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.AddForumMembership;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Checks through the 29 operations alone that each update appears whole or not at all, and that it
 * is there once it has been acknowledged. It adds new persons, who know nobody in the data set.
 */
public final class UpdateCheck {
  private static final String READ_AFTER_WRITE = "read-after-write";
  public static final List<String> NAMES =
      List.of(
          Watched.PERSON,
          Watched.FRIENDSHIP,
          Watched.MEMBERSHIP,
          Watched.POST,
          Watched.COMMENT,
          Watched.LIKE,
          READ_AFTER_WRITE);

  private static final int MIN_STORIES = 50;
  private static final int MAX_STORIES = 500;
  private static final int MIN_OVERLAPS = 20;
  // Above LDBC's ids, and below 2^53, which is as far as some JSON parsers are exact.
  private static final long FIRST_ID = 1L << 51;

  private final Backend backend;
  private final Landmarks landmarks;
  private final Progress progress;
  private final Duration maxLag;
  private final Map<String, Finding> decided = new HashMap<>();
  private final Map<String, Long> updates = new HashMap<>();
  private final Map<String, Long> overlaps = new HashMap<>();

  public UpdateCheck(
      Backend backend, Landmarks landmarks, Progress progress, boolean allowsStaleReads) {
    this.maxLag = allowsStaleReads ? Subject.MAX_LAG : Duration.ZERO;
    this.backend = backend;
    this.landmarks = landmarks;
    this.progress = progress;
  }

  public Map<String, Finding> run() {
    // Not from the seed: a second run must not meet the first one's persons.
    long firstId = ThreadLocalRandom.current().nextLong(FIRST_ID, 2 * FIRST_ID);
    Finding failure = null;
    try (Workers workers = new Workers()) {
      for (int story = 0; needsStory(story); story++) {
        int number = story;
        List<Watched> events = Watched.story(firstId + (long) story * Watched.IDS, landmarks);
        workers.await(workers.run(() -> tell(events, workers, number)));
        progress.update("Running updates", story + 1, MIN_STORIES);
      }
    } catch (RuntimeException e) {
      failure = Finding.of(e);
    }
    Map<String, Finding> findings = new LinkedHashMap<>();
    for (String name : NAMES) {
      findings.put(name, decided.getOrDefault(name, failure == null ? evidence(name) : failure));
    }
    return findings;
  }

  private boolean needsStory(int number) {
    // After one update that never showed, each further story might wait as long.
    if (!maxLag.isZero() && decided.containsKey(READ_AFTER_WRITE)) {
      return false;
    }
    return number < MIN_STORIES || (number < MAX_STORIES && needsMore());
  }

  private boolean needsMore() {
    return updates.keySet().stream()
        .anyMatch(name -> !decided.containsKey(name) && tooFewOverlaps(name));
  }

  private boolean tooFewOverlaps(String name) {
    return !name.equals(READ_AFTER_WRITE) && overlaps.getOrDefault(name, 0L) < MIN_OVERLAPS;
  }

  private void tell(List<Watched> story, Workers workers, int number) {
    for (Watched event : story) {
      List<Watched.View> views =
          event.views().stream().filter(view -> Race.isUsable(backend, view)).toList();
      Race race = new Race(backend, event.update(), views, maxLag);
      try {
        race.run(workers, number);
      } catch (NotImplementedException e) {
        decided.putIfAbsent(
            event.test(), Finding.unsupported(event.update().type() + " is not implemented"));
        // Later updates refer to all but the edges.
        if (Set.of(Watched.FRIENDSHIP, Watched.LIKE).contains(event.test())
            || event.update() instanceof AddForumMembership) {
          continue;
        }
        return;
      }
      if (!views.isEmpty()) {
        List.of(event.test(), READ_AFTER_WRITE).forEach(name -> updates.merge(name, 1L, Long::sum));
        overlaps.merge(event.test(), race.overlaps(), Long::sum);
      }
      race.partialRead().ifPresent(found -> decided.putIfAbsent(event.test(), found));
      Optional<Finding> stale = race.staleRead();
      if (stale.isPresent()) {
        decided.putIfAbsent(READ_AFTER_WRITE, stale.get());
        return;
      }
    }
  }

  private Finding evidence(String name) {
    long count = updates.getOrDefault(name, 0L);
    if (decided.containsKey(READ_AFTER_WRITE) && (count == 0 || tooFewOverlaps(name))) {
      return Finding.inconclusive(
          "too few updates could be watched, since earlier ones went missing");
    }
    if (count == 0) {
      return Finding.unsupported("the updates or reads that it needs are not implemented");
    }
    if (name.equals(READ_AFTER_WRITE)) {
      return Finding.prevented(
          "",
          count
              + " updates, each seen "
              + (maxLag.isZero()
                  ? "by the next reads"
                  : "within %s s".formatted(maxLag.toSeconds())));
    }
    return tooFewOverlaps(name)
        ? Finding.inconclusive("too few reads overlapped an update")
        : Finding.prevented(
            "", "%s updates, %s overlapping reads".formatted(count, overlaps.get(name)));
  }
}
