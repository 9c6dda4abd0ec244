package io.snbkit.sdk.calls;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Calls the backend on other threads, so that a backend that hangs cannot hang a check. */
public final class BackendThreads implements AutoCloseable {
  /** A concurrent check keeps this many calls or transactions open. */
  public static final int CLIENTS = 8;

  /** This is longer than the backends' lock timeouts, so that those end a wait first. */
  public static final Duration TIMEOUT = Duration.ofSeconds(90);

  private static final Duration SETTLING = Duration.ofSeconds(2);

  private final ExecutorService pool =
      Executors.newCachedThreadPool(Futures.daemons("snbkit-caller"));
  private final AtomicInteger unfinished = new AtomicInteger();
  private final Executor threads = this::start;

  private void start(Runnable work) {
    unfinished.incrementAndGet();
    pool.execute(
        () -> {
          try {
            work.run();
          } finally {
            unfinished.decrementAndGet();
          }
        });
  }

  /** Gives the work that an interrupt has abandoned a moment to end, since it may still write. */
  public void settle() {
    Deadline.after(SETTLING).await(() -> unfinished.get() == 0);
  }

  public CompletableFuture<Void> run(Runnable work) {
    return CompletableFuture.runAsync(work, threads);
  }

  /** Runs the work once {@code earlier} has ended, however it ends. */
  public CompletableFuture<Void> runAfter(CompletableFuture<Void> earlier, Runnable work) {
    return earlier.whenCompleteAsync((result, failure) -> work.run(), threads);
  }

  public <T> CompletableFuture<T> supply(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, threads);
  }

  public static boolean endsWithin(Future<?> work, Duration time) {
    try {
      work.get(time.toNanos(), TimeUnit.NANOSECONDS);
      return true;
    } catch (ExecutionException e) {
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    }
  }

  public <T> T await(CompletableFuture<T> work) {
    if (!endsWithin(work, TIMEOUT)) {
      throw stalled();
    }
    return Futures.await(work);
  }

  /** Reports a call that has taken longer than {@link #TIMEOUT}. */
  public static UnavailableException stalled() {
    return new UnavailableException(
        "the backend did not answer within %s s; it may be in a deadlock that it does not detect"
            .formatted(TIMEOUT.toSeconds()));
  }

  /**
   * Lets {@link #CLIENTS} threads run the task on each input, and hands each result to {@code sink}
   * on the calling thread. The first failure ends the work.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The queue returns each future.
  public <I, T> void runAll(Stream<I> inputs, Function<I, T> task, Consumer<T> sink) {
    Iterator<I> next = inputs.iterator();
    CompletionService<T> running = new ExecutorCompletionService<>(threads);
    int open = 0;
    try {
      while (open > 0 || next.hasNext()) {
        for (; open < CLIENTS && next.hasNext(); open++) {
          I input = next.next();
          running.submit(() -> task.apply(input));
        }
        Future<T> ended = running.poll(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
        if (ended == null) {
          throw stalled();
        }
        open--;
        sink.accept(ended.get());
      }
    } catch (InterruptedException e) {
      throw Futures.interrupted(e);
    } catch (ExecutionException e) {
      throw Failures.asReported(requireNonNull(e.getCause()));
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
