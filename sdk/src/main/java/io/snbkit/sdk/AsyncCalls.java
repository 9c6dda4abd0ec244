package io.snbkit.sdk;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs the asynchronous calls of one client, whose callbacks run on the same threads. */
final class AsyncCalls {
  private static final int MAX_AT_ONCE = 288;

  // The pool's threads are daemons. They start on demand, and end when they are idle.
  private final ForkJoinPool threads =
      new ForkJoinPool(MAX_AT_ONCE, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
  private final CompletableFuture<Boolean> allReturned = new CompletableFuture<>();
  private int unreturned;
  private boolean closed;

  synchronized <R> CompletableFuture<R> start(Supplier<R> call) {
    if (closed) {
      return CompletableFuture.failedFuture(new UnavailableException("the client is closed"));
    }
    CompletableFuture<R> result = new CompletableFuture<>();
    threads.execute(() -> run(call, result));
    unreturned++;
    return result;
  }

  /** The call counts as returned before its callbacks run, since one of them may wait for that. */
  private <R> void run(Supplier<R> call, CompletableFuture<R> result) {
    Runnable deliver = () -> {};
    try {
      // A call that was cancelled while it waited is never sent.
      if (!result.isDone()) {
        R value = call.get();
        deliver = () -> result.complete(value);
      }
    } catch (Throwable failure) {
      deliver = () -> result.completeExceptionally(new CompletionException(failure));
    }
    countReturn();
    deliver.run();
  }

  private synchronized void countReturn() {
    unreturned--;
    signalIfDone();
  }

  private synchronized void refuseFurtherCalls() {
    closed = true;
    threads.shutdown();
    signalIfDone();
  }

  private void signalIfDone() {
    if (closed && unreturned == 0) {
      allReturned.complete(true);
    }
  }

  /** Takes no further call, and waits for those that have been started. */
  void finish() throws InterruptedException {
    refuseFurtherCalls();
    if (threads.equals(ForkJoinTask.getPool())) {
      // A callback cannot wait for its own thread, so the pool adds a thread for the queued calls.
      allReturned.join();
    } else {
      threads.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
    }
  }
}
