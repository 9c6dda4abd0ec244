package io.snbkit.sdk.internal;

import io.snbkit.sdk.UnavailableException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** Starting threads and waiting for them, without checked exceptions. */
public final class Futures {
  private Futures() {}

  /** For threads that may be stuck in a backend, and must not keep the JVM alive. */
  public static ThreadFactory daemons(String name) {
    return task -> {
      Thread thread = new Thread(task, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  /**
   * One daemon thread for each core, started as tasks come. Use {@code submit}: a {@link
   * CompletableFuture} needs memory to record a failure, so on a full heap it may never end.
   */
  public static ExecutorService onEveryCore(String name) {
    return Executors.newFixedThreadPool(
        Runtime.getRuntime().availableProcessors(),
        task -> {
          Thread thread = daemons(name).newThread(task);
          thread.setUncaughtExceptionHandler(Futures::reportUnlessOutOfMemory);
          return thread;
        });
  }

  /** A thread that runs out of memory between two tasks loses nothing, and is replaced. */
  private static void reportUnlessOutOfMemory(Thread thread, Throwable failure) {
    if (!(failure instanceof OutOfMemoryError)) {
      thread.getThreadGroup().uncaughtException(thread, failure);
    }
  }

  /** Waits for all the tasks, and then throws what the first in the list threw, if any did. */
  public static void runOnEveryCore(String name, List<Runnable> tasks) {
    ExecutorService threads = onEveryCore(name);
    try {
      List<Future<?>> running = tasks.stream().<Future<?>>map(threads::submit).toList();
      for (Future<?> task : running) {
        try {
          getUninterruptibly(task);
        } catch (ExecutionException e) {
          // Thrown below, once the others have ended.
        }
      }
      running.forEach(Futures::await);
    } finally {
      threads.shutdown();
    }
  }

  public static void sleep(Duration time) {
    try {
      TimeUnit.NANOSECONDS.sleep(time.toNanos());
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** For a long loop that never waits. */
  public static void requireNotInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw interrupted(new InterruptedException());
    }
  }

  /** Keeps the thread's flag set, so that the callers further up stop too. */
  public static UnavailableException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new UnavailableException("the run was interrupted", cause);
  }

  /** As {@link #await}, but an interrupt ends the wait. */
  public static <T> T awaitInterruptibly(CompletableFuture<T> future) {
    try {
      future.get();
    } catch (InterruptedException e) {
      throw interrupted(e);
    } catch (ExecutionException e) {
      // Unwrapped below.
    }
    return await(future);
  }

  /** Returns the result, or throws what the work threw, unwrapped. */
  public static <T> T await(Future<T> future) {
    try {
      return getUninterruptibly(future);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new CompletionException(e.getCause());
    }
  }

  private static <T> T getUninterruptibly(Future<T> future) throws ExecutionException {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return future.get();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
