package io.snbkit.workload.internal;

import io.snbkit.dataset.ScheduledUpdate;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Updates over any number of threads. Each takes the next in time, and holds it until the updates
 * that create what it refers to are acknowledged. Those were taken earlier, so none can deadlock.
 */
final class PooledWriters {
  private static final CountDownLatch EXISTS = new CountDownLatch(0);

  private record Taken(
      ScheduledUpdate row,
      long creates,
      CountDownLatch created,
      CountDownLatch person,
      CountDownLatch other) {}

  private final Crew crew;
  private final Supplier<@Nullable ScheduledUpdate> rows;
  private final Map<Long, CountDownLatch> beingCreated = new ConcurrentHashMap<>();

  PooledWriters(Crew crew, Supplier<@Nullable ScheduledUpdate> rows) {
    this.crew = crew;
    this.rows = rows;
  }

  void work() {
    for (Taken taken = take(); taken != null; taken = take()) {
      long time = taken.row().dueTime().toEpochMilli();
      long due = crew.awaitDue(time);
      if (!crew.await(taken.person()) || !crew.await(taken.other())) {
        return;
      }
      crew.execute(taken.row().update(), due, time);
      beingCreated.remove(taken.creates(), taken.created());
      taken.created().countDown();
    }
  }

  private synchronized @Nullable Taken take() {
    ScheduledUpdate row = crew.isStopped() ? null : rows.get();
    if (row == null) {
      return null;
    }
    Links links = Links.of(row.update());
    Taken taken =
        new Taken(
            row,
            links.creates(),
            new CountDownLatch(1),
            beingCreated.getOrDefault(links.person(), EXISTS),
            beingCreated.getOrDefault(links.other(), EXISTS));
    if (links.creates() != Links.NONE) {
      beingCreated.put(links.creates(), taken.created());
    }
    return taken;
  }
}
