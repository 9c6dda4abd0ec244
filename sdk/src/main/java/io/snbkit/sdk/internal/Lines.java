package io.snbkit.sdk.internal;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Gives each calling thread a line of its own for the length of a call. The line used last goes out
 * first, so there are as many as there are threads that call at once, and a thread that ends leaves
 * nothing behind.
 *
 * <p>One sweeper ends overdue calls and idle lines. A timer for each call would cost more than the
 * rest of the client, and a socket's own timeout does not cover writing.
 */
public final class Lines<L extends Line> implements AutoCloseable {
  private static final long LONGEST_SWEEP_NANOS = Duration.ofMillis(250).toNanos();
  private static final int SWEEPS_PER_TIMEOUT = 8;

  private final long timeoutNanos;
  private final long idleNanos;
  private final int maxIdle;
  private final Set<L> open = new HashSet<>();
  private final Deque<L> idle = new ArrayDeque<>();
  private boolean sweeping;
  private boolean closed;

  public Lines(Endpoint endpoint) {
    Duration timeout = endpoint.readTimeout();
    timeoutNanos = timeout.isZero() ? Long.MAX_VALUE : timeout.toNanos();
    idleNanos = endpoint.idleTime().toNanos();
    maxIdle = endpoint.maxIdleConnections();
  }

  /** An idle line, whose call's time now runs. Without one, make a line and {@link #add} it. */
  public @Nullable L take() {
    long now = System.nanoTime();
    while (true) {
      L line;
      synchronized (this) {
        line = idle.pollFirst();
        if (line == null || (now - line.since < idleNanos && line.isUsable())) {
          return line == null ? null : occupy(line, now);
        }
        open.remove(line);
      }
      line.drop();
    }
  }

  /** Takes in a new line, as if {@link #take} had returned it. */
  public synchronized L add(L line) {
    open.add(line);
    if (!sweeping) {
      Futures.daemons("snbkit-line-sweeper").newThread(this::sweepWhileNeeded).start();
      sweeping = true;
    }
    return occupy(line, System.nanoTime());
  }

  private L occupy(L line, long now) {
    line.busy = true;
    line.since = now;
    return line;
  }

  /** Whether the line was dropped because its call took too long. */
  public synchronized boolean wasOverdue(L line) {
    return line.overdue;
  }

  /** Must follow every call. Only a line whose whole answer has been read may be {@code kept}. */
  public void release(L line, boolean kept) {
    long now = System.nanoTime();
    synchronized (this) {
      if (kept && !closed && !line.overdue && idle.size() < maxIdle) {
        line.busy = false;
        line.since = now;
        idle.addFirst(line);
        return;
      }
      open.remove(line);
    }
    line.drop();
  }

  public void dropIdle() {
    removeIdle(0).forEach(Line::drop);
  }

  private synchronized List<L> removeIdle(long leastNanos) {
    long now = System.nanoTime();
    List<L> removed = new ArrayList<>();
    while (!idle.isEmpty() && now - idle.getLast().since >= leastNanos) {
      open.remove(idle.getLast());
      removed.add(idle.removeLast());
    }
    return removed;
  }

  private synchronized List<L> markOverdue() {
    long now = System.nanoTime();
    List<L> late =
        open.stream().filter(line -> line.busy && now - line.since > timeoutNanos).toList();
    late.forEach(line -> line.overdue = true);
    return late;
  }

  private void sweepWhileNeeded() {
    do {
      LockSupport.parkNanos(Math.min(LONGEST_SWEEP_NANOS, timeoutNanos / SWEEPS_PER_TIMEOUT));
      markOverdue().forEach(Line::drop);
      removeIdle(idleNanos).forEach(Line::drop);
    } while (staysNeeded());
  }

  private synchronized boolean staysNeeded() {
    sweeping = !open.isEmpty();
    return sweeping;
  }

  /** Calls in flight go on, and their lines end with them. */
  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    dropIdle();
  }
}
