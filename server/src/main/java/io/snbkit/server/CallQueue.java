package io.snbkit.server;

import io.snbkit.sdk.UnavailableException;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a limited number of calls at once, and queues a limited number more. Its threads come from a
 * pool that reuses the thread that ran last, so the extra threads of a burst fall idle and end.
 */
final class CallQueue {
  private final String name;
  private final Executor threads;
  private final int maxRunning;
  private final long maxQueued;
  // The queue is a set, so that an abandoned call can be removed at once.
  private final Set<Runnable> queue = new LinkedHashSet<>();
  private int running;

  CallQueue(String name, Executor threads, int maxRunning, long maxQueued) {
    this.name = name;
    this.threads = threads;
    this.maxRunning = maxRunning;
    this.maxQueued = maxQueued;
  }

  String name() {
    return name;
  }

  /** Runs or queues a call, which must not throw. */
  void submit(Runnable call) {
    synchronized (this) {
      if (running == maxRunning) {
        if (queue.size() >= maxQueued) {
          throw overloaded(null);
        }
        queue.add(call);
        return;
      }
      running++;
    }
    try {
      threads.execute(() -> runFrom(call));
    } catch (RejectedExecutionException | OutOfMemoryError noThread) {
      synchronized (this) {
        running--;
      }
      throw overloaded(noThread);
    }
  }

  /** Puts the rest of a running call behind the calls that wait. Only that call may ask for it. */
  synchronized void resumeLater(Runnable rest) {
    queue.add(rest);
  }

  private synchronized UnavailableException overloaded(@Nullable Throwable cause) {
    return new UnavailableException(
        "the server is overloaded, with %s %s running and %s waiting; call it from fewer threads, or raise --max-queued"
            .formatted(running, name, queue.size()),
        cause);
  }

  private void runFrom(Runnable first) {
    for (Runnable call = first; call != null; call = nextOrLeave()) {
      try {
        call.run();
      } catch (OutOfMemoryError e) {
        // Even reporting a failure takes memory, and this may be the queue's only thread.
      }
    }
  }

  private synchronized @Nullable Runnable nextOrLeave() {
    Iterator<Runnable> waiting = queue.iterator();
    if (!waiting.hasNext()) {
      running--;
      return null;
    }
    Runnable next = waiting.next();
    waiting.remove();
    return next;
  }

  /** Removes a waiting call, which then never runs. Returns false if the call was not waiting. */
  synchronized boolean withdraw(Runnable call) {
    return queue.remove(call);
  }

  synchronized int queued() {
    return queue.size();
  }
}
