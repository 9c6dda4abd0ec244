package io.snbkit.workload.runner;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** The threads of one phase, and what they share. The first failure stops them all. */
final class WorkerGroup {
  private static final long STOP_CHECK_NANOS = 20_000_000;
  // A ratio that is absurdly large must not wrap the clock around.
  private static final double LONGEST_WAIT_NANOS = 1e18;

  /**
   * Receives each operation that has succeeded. The clock times are from {@link System#nanoTime}.
   */
  interface Listener {
    void completed(
        OperationType type, long due, long start, long end, int rows, long simulatedTime);
  }

  private final Backend backend;

  @SuppressWarnings("ThreadLocalUsage") // The threads end with the group.
  private final ThreadLocal<Listener> listener;

  private final OptionalDouble ratio;
  private final long firstTime;
  private final List<Thread> threads = new ArrayList<>();
  private final AtomicReference<SnbException> failure = new AtomicReference<>();
  private final Map<SnbException, Update> failedUpdates = new ConcurrentHashMap<>();
  private final CountDownLatch started = new CountDownLatch(1);
  private long origin;
  private volatile boolean stopped;

  /** Each thread asks {@code listeners} once for a listener of its own. */
  WorkerGroup(Backend backend, Supplier<Listener> listeners, OptionalDouble ratio, long firstTime) {
    this.backend = backend;
    listener = ThreadLocal.withInitial(listeners);
    this.ratio = ratio;
    this.firstTime = firstTime;
  }

  void add(String role, int count, Runnable work) {
    for (int i = 0; i < count; i++) {
      threads.add(Futures.daemons("snbkit-" + role).newThread(() -> run(work)));
    }
  }

  private void run(Runnable work) {
    try {
      if (await(started)) {
        work.run();
      }
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e instanceof SnbException known ? known : Failures.asReported(e));
      stopped = true;
    }
  }

  /** The schedule begins once every thread exists. */
  void start() {
    threads.forEach(Thread::start);
    origin = System.nanoTime();
    started.countDown();
  }

  /** Lets no call begin. The calls under way get this long to end, even after an interrupt. */
  void stop(Duration patience) {
    stopped = true;
    boolean interrupted = Thread.interrupted();
    try {
      endsWithin(patience);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  boolean isStopped() {
    return stopped;
  }

  Optional<SnbException> failure() {
    return Optional.ofNullable(failure.get());
  }

  boolean endsWithin(Duration time) throws InterruptedException {
    Deadline deadline = Deadline.after(time);
    for (Thread thread : threads) {
      TimeUnit.NANOSECONDS.timedJoin(thread, deadline.left().toNanos());
      if (thread.isAlive()) {
        return false;
      }
    }
    return true;
  }

  /** Waits until an operation is due, and returns that moment. Unthrottled, it is due at once. */
  long awaitDue(long simulatedTime) {
    if (ratio.isEmpty()) {
      return System.nanoTime();
    }
    long due =
        origin
            + (long)
                Math.min(
                    (simulatedTime - firstTime) * ratio.getAsDouble() * 1e6, LONGEST_WAIT_NANOS);
    for (long left = due - System.nanoTime();
        left > 0 && !stopped;
        left = due - System.nanoTime()) {
      LockSupport.parkNanos(Math.min(left, STOP_CHECK_NANOS));
    }
    return due;
  }

  /** Waits for the latch, and returns false if the group has been stopped. */
  boolean await(CountDownLatch latch) {
    try {
      boolean open = false;
      while (!stopped && !open) {
        open = latch.await(STOP_CHECK_NANOS, TimeUnit.NANOSECONDS);
      }
      return !stopped;
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    }
  }

  /** What an operation returned, and when. */
  record Answer(Object result, long end) {}

  Answer execute(Operation<?> operation, long due, long simulatedTime) {
    long start = System.nanoTime();
    Object result;
    try {
      result = backend.execute(operation);
    } catch (SnbException e) {
      throw named(operation, e);
    }
    long end = System.nanoTime();
    requireNonNull(result, "its result is null");
    int rows =
        result instanceof Record ? (result instanceof Done ? 0 : 1) : ((List<?>) result).size();
    listener.get().completed(operation.type(), due, start, end, rows, simulatedTime);
    return new Answer(result, end);
  }

  private SnbException named(Operation<?> operation, SnbException cause) {
    SnbException named =
        cause
            .code()
            .exception(
                "%s failed: %s"
                    .formatted(Display.cut(Display.operation(operation)), cause.getMessage()),
                cause);
    if (operation instanceof Update update) {
      failedUpdates.put(named, update);
    }
    return named;
  }

  /** Adds the cause of an update's failure. That reads files, so the group must have stopped. */
  SnbException explained(SnbException failed, UpdateAdvice advice) {
    Update update = failedUpdates.get(failed);
    return update == null ? failed : advice.explain(update, failed);
  }
}
