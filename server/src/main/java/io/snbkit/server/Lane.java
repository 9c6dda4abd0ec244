package io.snbkit.server;

import io.snbkit.sdk.UnavailableException;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Runs so many calls at once, with a bounded queue before them. It borrows its threads from a pool
 * that reuses the one that ran last, so that those of a burst fall idle and end.
 */
final class Lane {
  private final String name;
  private final Executor threads;
  private final int width;
  private final int maxQueued;
  // A set, so that an abandoned call leaves it at once.
  private final Set<Runnable> queue = new LinkedHashSet<>();
  private int running;

  Lane(String name, Executor threads, int width, int maxQueued) {
    this.name = name;
    this.threads = threads;
    this.width = width;
    this.maxQueued = maxQueued;
  }

  String name() {
    return name;
  }

  /** The call must not throw. */
  void submit(Runnable call) {
    synchronized (this) {
      if (running == width) {
        if (queue.size() == maxQueued) {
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

  private synchronized UnavailableException overloaded(@Nullable Throwable cause) {
    return new UnavailableException(
        "the server is overloaded, with %s %s running and %s waiting; call it from fewer threads, or raise --max-queued"
            .formatted(running, name, queue.size()),
        cause);
  }

  private void runFrom(Runnable first) {
    for (Runnable call = first; call != null; call = nextOrLeave()) {
      call.run();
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

  /** Whether the call was still waiting. If so, it never runs. */
  synchronized boolean withdraw(Runnable call) {
    return queue.remove(call);
  }

  synchronized int queued() {
    return queue.size();
  }
}
