package io.snbkit.workload.internal;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.UpdateStreams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Updates as the LDBC driver sends them: one thread for each stream file, in the file's order. A
 * forum stream's row also waits for every person up to its dependency time.
 */
final class FileWriters {
  private final Crew crew;
  private final List<Frontier> personStreams = new ArrayList<>();

  /** Every row of a person stream before {@code time} has been acknowledged. */
  private static final class Frontier {
    volatile long time = Long.MIN_VALUE;
    volatile CountDownLatch moved = new CountDownLatch(1);

    void moveTo(long next) {
      time = next;
      CountDownLatch waiting = moved;
      moved = new CountDownLatch(1);
      waiting.countDown();
    }
  }

  FileWriters(Crew crew) {
    this.crew = crew;
  }

  void add(Path file, Supplier<@Nullable ScheduledUpdate> rows) {
    if (UpdateStreams.holdsPersons(file)) {
      Frontier frontier = new Frontier();
      personStreams.add(frontier);
      crew.add(
          "writer",
          1,
          () -> {
            send(rows, row -> frontier.moveTo(row.dueTime().toEpochMilli()));
            frontier.moveTo(Long.MAX_VALUE);
          });
    } else {
      crew.add("writer", 1, () -> send(rows, this::awaitPersons));
    }
  }

  private void send(Supplier<@Nullable ScheduledUpdate> rows, Consumer<ScheduledUpdate> prepare) {
    for (ScheduledUpdate row = rows.get(); row != null; row = rows.get()) {
      prepare.accept(row);
      long time = row.dueTime().toEpochMilli();
      long due = crew.awaitDue(time);
      if (crew.isStopped()) {
        return;
      }
      crew.execute(row.update(), due, time);
    }
  }

  private void awaitPersons(ScheduledUpdate row) {
    long needed = row.dependencyTime().toEpochMilli();
    for (Frontier frontier : personStreams) {
      // The latch is read first, so that no move can slip between the test and the wait.
      CountDownLatch moved = frontier.moved;
      while (frontier.time <= needed && crew.await(moved)) {
        moved = frontier.moved;
      }
    }
  }
}
