package io.snbkit.sdk;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Tells a running read that nobody waits for its answer any more. A server requests it when a
 * client hangs up or its deadline passes, and never for an update. A backend may ignore it.
 *
 * <p>It takes the place of an interrupt, which would close the files of an engine that reads them
 * through channels.
 */
public final class Cancellation {
  private static final Cancellation NEVER = new Cancellation();
  private static final ThreadLocal<Cancellation> CURRENT = ThreadLocal.withInitial(() -> NEVER);

  private final List<Runnable> stops = new ArrayList<>(0);
  private volatile boolean requested;

  /** Keeps a stop action in force until it is closed. */
  public interface Registration extends AutoCloseable {
    /** Once this has returned, the action is not running and will not run. */
    @Override
    void close();
  }

  /**
   * Returns the cancellation signal of the call that this thread is serving. Outside {@link #run},
   * the signal is never requested.
   */
  public static Cancellation current() {
    return CURRENT.get();
  }

  /** Runs the work on this thread, with this as the {@link #current} cancellation. */
  public <T> T run(Supplier<T> work) {
    Cancellation outer = CURRENT.get();
    CURRENT.set(this);
    try {
      return work.get();
    } finally {
      CURRENT.set(outer);
    }
  }

  /** Runs the stop actions on the calling thread. */
  public synchronized void request() {
    if (this != NEVER && !requested) {
      requested = true;
      List.copyOf(stops).forEach(Runnable::run);
    }
  }

  /**
   * Ends a computing backend's read if it was cancelled. The check costs one volatile read.
   *
   * @throws UnavailableException if the cancellation has been requested
   */
  public void check() {
    if (requested) {
      throw new UnavailableException("the caller no longer waits for the answer");
    }
  }

  /**
   * Registers the action that stops a waiting backend. It runs on another thread, and may block.
   *
   * @throws UnavailableException if the cancellation has been requested already
   */
  public Registration onRequest(Runnable stop) {
    if (this == NEVER) {
      return () -> {};
    }
    synchronized (this) {
      check();
      stops.add(stop);
    }
    return () -> {
      synchronized (this) {
        stops.remove(stop);
      }
    };
  }
}
