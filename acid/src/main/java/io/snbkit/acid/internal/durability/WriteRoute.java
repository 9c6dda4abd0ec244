package io.snbkit.acid.internal.durability;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Futures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The load's way to one node. No update is sent twice, so each one that a node refuses is used up.
 * A node therefore gets one update on trial, and more only once it has acknowledged that.
 */
final class WriteRoute implements AutoCloseable {
  /** Tells what a route may be sent. */
  enum State {
    SHUT,
    AWAITS_TRIAL,
    ON_TRIAL,
    OPEN
  }

  final WatchedNode node;
  private final BackendThreads threads;
  private final AtomicReference<State> state = new AtomicReference<>(State.SHUT);
  private final AtomicReference<@Nullable Backend> backend = new AtomicReference<>();
  private final AtomicInteger deaths = new AtomicInteger();
  private volatile boolean closed;

  WriteRoute(WatchedNode node, BackendThreads threads) {
    this.node = node;
    this.threads = threads;
  }

  State state() {
    return requireNonNull(state.get());
  }

  /** Connects, and lets the next update go on trial. */
  void invite() {
    connection();
    state.compareAndSet(State.SHUT, State.AWAITS_TRIAL);
  }

  /** Invites the node if it answers, and does not call itself read-only. */
  void inviteIfWritable() {
    try {
      if (!LivenessProbe.readAndDescribe(connection()).topology().readOnly()) {
        invite();
      }
    } catch (RuntimeException e) {
      // A backend need not find its way back to a restarted node.
      disconnect();
    }
    // The route may have been closed while this thread was connecting.
    if (closed) {
      disconnect();
    }
  }

  private Backend connection() {
    Backend own = backend.get();
    if (own == null) {
      own = node.connect();
      backend.set(own);
    }
    return own;
  }

  /** Tells whether the caller may send an update, after which it reports the outcome. */
  boolean claim() {
    return state() == State.OPEN || state.compareAndSet(State.AWAITS_TRIAL, State.ON_TRIAL);
  }

  /** Only a trial opens a route, since a dying node may acknowledge an update after a failure. */
  void acknowledged() {
    node.tookWrite();
    state.compareAndSet(State.ON_TRIAL, State.OPEN);
  }

  /** Notes a refusal that says nothing about the node's role. */
  void undecided() {
    state.compareAndSet(State.ON_TRIAL, State.AWAITS_TRIAL);
  }

  void shut() {
    state.set(State.SHUT);
  }

  /** Frees the callers that wait for the node, which a machine without power never answers. */
  void died() {
    shut();
    deaths.incrementAndGet();
  }

  <T> T call(Function<Backend, T> work) {
    int known = deaths.get();
    Backend own = backend.get();
    if (own == null) {
      throw new UnavailableException(WatchedServer.title(node) + " is not connected");
    }
    CompletableFuture<T> answer = threads.supply(() -> work.apply(own));
    while (!BackendThreads.endsWithin(answer, WatchedNode.POLL)) {
      if (deaths.get() != known) {
        throw new OutcomeUnknownException(WatchedServer.title(node) + " died before it answered");
      }
    }
    return Futures.await(answer);
  }

  @Override
  public void close() {
    closed = true;
    disconnect();
  }

  private void disconnect() {
    Backend own = backend.getAndSet(null);
    if (own != null) {
      own.close();
    }
  }
}
