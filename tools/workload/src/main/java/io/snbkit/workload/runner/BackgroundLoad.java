package io.snbkit.workload.runner;

import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.OperationType;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends the mix unthrottled and unmeasured, for as long as a backend answers. */
public final class BackgroundLoad implements AutoCloseable {
  private static final int READERS = 1;
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final WorkerGroup workers;
  private final AtomicLong acknowledged = new AtomicLong();
  private final CountDownLatch writing;

  /**
   * Starts at once. {@code updates} gives null at its end, and is called by one thread at a time.
   */
  public BackgroundLoad(
      Backend backend, Mix mix, Supplier<@Nullable ScheduledUpdate> updates, int writers) {
    WorkerGroup.Listener counter =
        (type, due, start, end, rows, time) ->
            acknowledged.addAndGet(type.kind() == OperationType.Kind.UPDATE ? 1 : 0);
    workers = new WorkerGroup(backend, () -> counter, OptionalDouble.empty(), 0);
    writing = new CountDownLatch(writers);
    PooledWriters pool = new PooledWriters(workers, updates);
    workers.add(
        "writer",
        writers,
        () -> {
          pool.work();
          if (!workers.isStopped()) {
            writing.countDown();
          }
        });
    ReadWorkers readers = new ReadWorkers(mix);
    readers.allow(mix.parameters().isEmpty() ? 0 : Long.MAX_VALUE);
    workers.add("reader", READERS, () -> read(readers));
    workers.start();
  }

  private void read(ReadWorkers readers) {
    try {
      readers.work(workers);
    } catch (NotImplementedException e) {
      // The reads are only there to keep the backend busy.
    }
  }

  public long acknowledged() {
    return acknowledged.get();
  }

  /** Returns false once a call has failed, or the updates have run out. */
  public boolean isWriting() {
    return !workers.isStopped() && writing.getCount() > 0;
  }

  /** Tells whether the updates have run out, with every one acknowledged. */
  public boolean hasSentEverything() {
    return writing.getCount() == 0;
  }

  public Optional<SnbException> failure() {
    return workers.failure();
  }

  /** Also gives the cause of a refused update, which may take a search of the data set's files. */
  public Optional<SnbException> failure(UpdateAdvice advice) {
    return failure().map(failed -> workers.explained(failed, advice));
  }

  /** Stops the load. A call that hangs is left behind. */
  @Override
  public void close() {
    workers.stop(PATIENCE);
  }
}
