package io.snbkit.protocol.remote.client;

import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.concurrent.Futures;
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
 * Gives each calling thread a connection of its own for the length of a call. The connection that
 * was used last goes out first, so the pool holds only as many as there are concurrent calls, and a
 * thread that ends leaves nothing behind.
 *
 * <p>One sweeper thread ends overdue calls and idle connections. A timer for each call would cost
 * more than the rest of the client, and a socket's own timeout does not cover writing.
 */
public final class ConnectionPool<C extends PooledConnection> implements AutoCloseable {
  private static final long LONGEST_SWEEP_NANOS = Duration.ofMillis(250).toNanos();
  private static final int SWEEPS_PER_TIMEOUT = 8;

  private final long timeoutNanos;
  private final long idleNanos;
  private final int maxIdle;
  private final Set<C> open = new HashSet<>();
  private final Deque<C> idle = new ArrayDeque<>();
  private boolean sweeping;
  private boolean closed;

  public ConnectionPool(Endpoint endpoint) {
    Duration timeout = endpoint.readTimeout();
    timeoutNanos = timeout.isZero() ? Long.MAX_VALUE : timeout.toNanos();
    idleNanos = endpoint.idleTime().toNanos();
    maxIdle = endpoint.maxIdleConnections();
  }

  /** Starts a call on an idle connection. On null, the caller connects and calls {@link #add}. */
  public @Nullable C take() {
    long now = System.nanoTime();
    while (true) {
      C connection;
      boolean recent;
      synchronized (this) {
        connection = idle.pollFirst();
        if (connection == null) {
          return null;
        }
        recent = now - connection.since < idleNanos;
        occupy(connection, now);
      }
      if (recent && connection.isUsable()) {
        return connection;
      }
      release(connection, false);
    }
  }

  /** Starts a call on a new connection, as if {@link #take} had returned that connection. */
  public synchronized C add(C connection) {
    open.add(connection);
    if (!sweeping) {
      Futures.daemons("snbkit-connection-sweeper").newThread(this::sweepWhileNeeded).start();
      sweeping = true;
    }
    return occupy(connection, System.nanoTime());
  }

  private C occupy(C connection, long now) {
    connection.busy = true;
    connection.since = now;
    return connection;
  }

  /** Returns whether the sweeper dropped the connection because its call took too long. */
  public synchronized boolean wasOverdue(C connection) {
    return connection.overdue;
  }

  /** Ends a call. The connection is {@code reusable} only if its whole answer has been read. */
  public void release(C connection, boolean reusable) {
    long now = System.nanoTime();
    synchronized (this) {
      if (reusable && !closed && !connection.overdue && idle.size() < maxIdle) {
        connection.busy = false;
        connection.since = now;
        idle.addFirst(connection);
        return;
      }
      open.remove(connection);
    }
    connection.drop();
  }

  public void dropIdle() {
    removeIdle(0).forEach(PooledConnection::drop);
  }

  private synchronized List<C> removeIdle(long leastNanos) {
    long now = System.nanoTime();
    List<C> removed = new ArrayList<>();
    while (!idle.isEmpty() && now - idle.getLast().since >= leastNanos) {
      open.remove(idle.getLast());
      removed.add(idle.removeLast());
    }
    return removed;
  }

  private synchronized List<C> idleNow() {
    return List.copyOf(idle);
  }

  /** The lock keeps callers off the connection meanwhile, and is held for only one at a time. */
  private synchronized boolean removeIfBroken(C connection) {
    return !connection.busy
        && !connection.isUsable()
        && idle.remove(connection)
        && open.remove(connection);
  }

  private synchronized List<C> markOverdue() {
    long now = System.nanoTime();
    List<C> late =
        open.stream()
            .filter(connection -> connection.busy && now - connection.since > timeoutNanos)
            .toList();
    late.forEach(connection -> connection.overdue = true);
    return late;
  }

  private void sweepWhileNeeded() {
    do {
      LockSupport.parkNanos(Math.min(LONGEST_SWEEP_NANOS, timeoutNanos / SWEEPS_PER_TIMEOUT));
      markOverdue().forEach(PooledConnection::drop);
      removeIdle(idleNanos).forEach(PooledConnection::drop);
      idleNow().stream().filter(this::removeIfBroken).forEach(PooledConnection::drop);
    } while (staysNeeded());
  }

  private synchronized boolean staysNeeded() {
    sweeping = !open.isEmpty();
    return sweeping;
  }

  /** Drops the idle connections. Each call in flight goes on, and then drops its connection. */
  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    dropIdle();
  }
}
