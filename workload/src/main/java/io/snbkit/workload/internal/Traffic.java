package io.snbkit.workload.internal;

import io.snbkit.dataset.ScheduledUpdate;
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

/** The mix flat out and unmeasured, for as long as a backend answers. */
public final class Traffic implements AutoCloseable {
  private static final int READERS = 1;
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final Crew crew;
  private final AtomicLong acknowledged = new AtomicLong();
  private final CountDownLatch writing;

  /**
   * Starts at once. {@code updates} gives null at its end, and is called by one thread at a time.
   */
  public Traffic(
      Backend backend, Mix mix, Supplier<@Nullable ScheduledUpdate> updates, int writers) {
    Crew.Listener counter =
        (type, due, start, end, rows, time) ->
            acknowledged.addAndGet(type.kind() == OperationType.Kind.UPDATE ? 1 : 0);
    crew = new Crew(backend, () -> counter, OptionalDouble.empty(), 0);
    writing = new CountDownLatch(writers);
    PooledWriters pool = new PooledWriters(crew, updates);
    crew.add(
        "writer",
        writers,
        () -> {
          pool.work();
          if (!crew.isStopped()) {
            writing.countDown();
          }
        });
    Readers readers = new Readers(mix);
    readers.allow(mix.parameters().isEmpty() ? 0 : Long.MAX_VALUE);
    crew.add("reader", READERS, () -> read(readers));
    crew.start();
  }

  private void read(Readers readers) {
    try {
      readers.work(crew);
    } catch (NotImplementedException e) {
      // The reads are only there to keep the backend busy.
    }
  }

  public long acknowledged() {
    return acknowledged.get();
  }

  /** False once a call has failed, or the updates have run out. */
  public boolean isWriting() {
    return !crew.isStopped() && writing.getCount() > 0;
  }

  /** Whether the updates have run out, with every one acknowledged. */
  public boolean hasSentEverything() {
    return writing.getCount() == 0;
  }

  public Optional<SnbException> failure() {
    return crew.failure();
  }

  /** A call that hangs is left behind. */
  @Override
  public void close() {
    crew.stop(PATIENCE);
  }
}
