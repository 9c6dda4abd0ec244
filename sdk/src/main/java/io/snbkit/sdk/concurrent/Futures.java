package io.snbkit.sdk.concurrent;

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

/** Starts threads and waits for them, without checked exceptions. */
public final class Futures {
  private Futures() {}

  /** Makes threads that may get stuck in a backend, and so must not keep the JVM alive. */
  public static ThreadFactory daemons(String name) {
    return task -> {
      Thread thread = new Thread(task, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  /**
   * Returns a pool that starts up to one daemon thread for each core. Use {@code submit}: a {@link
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

  /** Waits for all the tasks, and then throws the failure of the first one that failed. */
  public static void runOnEveryCore(String name, List<Runnable> tasks) {
    ExecutorService threads = onEveryCore(name);
    try {
      List<Future<?>> running = tasks.stream().<Future<?>>map(threads::submit).toList();
      for (Future<?> task : running) {
        try {
          getUninterruptibly(task);
        } catch (ExecutionException e) {
          // The failure is thrown below, once the other tasks have ended.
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

  /** Throws if the thread was interrupted. A long loop that never waits calls this. */
  public static void requireNotInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw interrupted(new InterruptedException());
    }
  }

  /** Converts an interrupt and keeps the thread's flag set, so that the callers stop too. */
  public static UnavailableException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new UnavailableException("the run was interrupted", cause);
  }

  /** Waits as {@link #await} does, but an interrupt ends the wait. */
  public static <T> T awaitInterruptibly(CompletableFuture<T> future) {
    try {
      future.get();
    } catch (InterruptedException e) {
      throw interrupted(e);
    } catch (ExecutionException e) {
      // The call below unwraps the failure.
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
