package io.snbkit.dataset.conversion;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.sdk.Backend;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Plays stream files in the worst orders that the LDBC driver allows, and leaves it to the backend
 * to refuse an update that comes too early. It knows nothing of what an update needs.
 *
 * <p>The driver's rules are these. Each file runs in order. A person file never waits. A row of a
 * forum file waits until the completion time has reached its dependency time. The completion time
 * starts just before the first row, and moves to the time of an added person once no person of that
 * time or an earlier one is left.
 */
final class AdversarialScheduler {
  private final List<Deque<ScheduledUpdate>> persons = new ArrayList<>();
  private final List<Deque<ScheduledUpdate>> forums = new ArrayList<>();
  private final NavigableSet<Long> completed = new TreeSet<>();

  private AdversarialScheduler(List<Path> files) {
    for (Path file : files) {
      try (Stream<ScheduledUpdate> rows = UpdateStreams.merged(List.of(file))) {
        (file.toString().endsWith("_person.csv") ? persons : forums)
            .add(new ArrayDeque<>(rows.toList()));
      }
    }
    completed.add(Math.min(earliest(persons), earliest(forums)) - 1);
  }

  /**
   * Lets one forum file race ahead, with only the persons that it waits for. The seeds 0 to n - 1
   * choose each of n files for that. Later seeds also change the files' speeds as the run goes.
   */
  static void play(List<Path> files, long seed, Backend backend) {
    new AdversarialScheduler(files).run(seed, backend);
  }

  private void run(long seed, Backend backend) {
    Random random = new Random(seed);
    Collections.rotate(forums, (int) -seed);
    while (earliest(forums) < Long.MAX_VALUE || earliest(persons) < Long.MAX_VALUE) {
      if (seed >= forums.size() && random.nextInt(20) == 0) {
        Collections.shuffle(forums, random);
      }
      Deque<ScheduledUpdate> fastest =
          forums.stream().filter(this::hasRows).findFirst().orElse(null);
      if (fastest != null && mayStart(fastest.element())) {
        backend.execute(fastest.remove().update());
      } else {
        addPerson(random, backend);
      }
    }
  }

  private boolean hasRows(Deque<ScheduledUpdate> file) {
    return !file.isEmpty();
  }

  private boolean mayStart(ScheduledUpdate row) {
    return completed.lower(earliest(persons)) >= row.dependencyTime().toEpochMilli();
  }

  private void addPerson(Random random, Backend backend) {
    Collections.shuffle(persons, random);
    long earliest = earliest(persons);
    Optional<Deque<ScheduledUpdate>> file =
        persons.stream().filter(rows -> hasRows(rows) && timeOf(rows) == earliest).findFirst();
    if (file.isEmpty()) {
      throw new IllegalStateException("the driver would wait for ever");
    }
    backend.execute(file.get().remove().update());
    completed.add(earliest);
  }

  private static long earliest(List<Deque<ScheduledUpdate>> files) {
    return files.stream().mapToLong(AdversarialScheduler::timeOf).min().orElse(Long.MAX_VALUE);
  }

  private static long timeOf(Deque<ScheduledUpdate> file) {
    return file.isEmpty() ? Long.MAX_VALUE : file.element().dueTime().toEpochMilli();
  }
}
