package io.snbkit.workload.runner;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.streams.UpdateStreams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends updates as the LDBC driver does, with one thread for each stream file, in the file's order.
 * A forum stream's row also waits for every person up to its dependency time.
 */
final class PerFileWriters {
  private final WorkerGroup workers;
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

  PerFileWriters(WorkerGroup workers) {
    this.workers = workers;
  }

  void add(Path file, Supplier<@Nullable ScheduledUpdate> rows) {
    if (UpdateStreams.holdsPersons(file)) {
      Frontier frontier = new Frontier();
      personStreams.add(frontier);
      workers.add(
          "writer",
          1,
          () -> {
            send(rows, row -> frontier.moveTo(row.dueTime().toEpochMilli()));
            frontier.moveTo(Long.MAX_VALUE);
          });
    } else {
      workers.add("writer", 1, () -> send(rows, this::awaitPersons));
    }
  }

  private void send(Supplier<@Nullable ScheduledUpdate> rows, Consumer<ScheduledUpdate> prepare) {
    for (ScheduledUpdate row = rows.get(); row != null; row = rows.get()) {
      prepare.accept(row);
      long time = row.dueTime().toEpochMilli();
      long due = workers.awaitDue(time);
      if (workers.isStopped()) {
        return;
      }
      workers.execute(row.update(), due, time);
    }
  }

  private void awaitPersons(ScheduledUpdate row) {
    long needed = row.dependencyTime().toEpochMilli();
    for (Frontier frontier : personStreams) {
      // The latch is read first, so that no move can slip between the test and the wait.
      CountDownLatch moved = frontier.moved;
      while (frontier.time <= needed && workers.await(moved)) {
        moved = frontier.moved;
      }
    }
  }
}
