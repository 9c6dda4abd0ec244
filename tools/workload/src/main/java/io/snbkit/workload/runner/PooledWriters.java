package io.snbkit.workload.runner;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends updates on any number of threads. Each thread takes the next update in time, and holds it
 * until the updates that create what it needs are acknowledged. Those were taken earlier, so the
 * threads cannot deadlock.
 */
final class PooledWriters {
  /** Holds an update, the unfinished updates that it waits for, and the latch that it opens. */
  private record Taken(
      ScheduledUpdate row,
      Optional<VertexKey> creates,
      List<CountDownLatch> awaited,
      CountDownLatch done) {}

  private final WorkerGroup workers;
  private final Supplier<@Nullable ScheduledUpdate> rows;
  private final Consumer<VertexKey> acknowledged;
  private final Map<VertexKey, CountDownLatch> beingCreated = new ConcurrentHashMap<>();

  PooledWriters(WorkerGroup workers, Supplier<@Nullable ScheduledUpdate> rows) {
    this(workers, rows, created -> {});
  }

  /** {@code acknowledged} hears of each vertex that the backend has added. */
  PooledWriters(
      WorkerGroup workers,
      Supplier<@Nullable ScheduledUpdate> rows,
      Consumer<VertexKey> acknowledged) {
    this.acknowledged = acknowledged;
    this.workers = workers;
    this.rows = rows;
  }

  void work() {
    for (Taken taken = take(); taken != null; taken = take()) {
      long time = taken.row().dueTime().toEpochMilli();
      long due = workers.awaitDue(time);
      taken.awaited().forEach(workers::await);
      if (workers.isStopped()) {
        return;
      }
      workers.execute(taken.row().update(), due, time);
      if (taken.creates().isPresent()) {
        acknowledged.accept(taken.creates().get());
        beingCreated.remove(taken.creates().get(), taken.done());
      }
      taken.done().countDown();
    }
  }

  private synchronized @Nullable Taken take() {
    ScheduledUpdate row = workers.isStopped() ? null : rows.get();
    if (row == null) {
      return null;
    }
    UpdateDependencies dependencies = UpdateDependencies.of(row.update());
    Taken taken = new Taken(row, dependencies.creates(), new ArrayList<>(), new CountDownLatch(1));
    for (VertexKey needed : dependencies.needs()) {
      CountDownLatch creation = beingCreated.get(needed);
      if (creation != null) {
        taken.awaited().add(creation);
      }
    }
    taken.creates().ifPresent(created -> beingCreated.put(created, taken.done()));
    return taken;
  }
}
