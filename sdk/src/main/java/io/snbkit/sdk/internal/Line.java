package io.snbkit.sdk.internal;

/** A connection or a stream that carries one call at a time, and is kept in {@link Lines}. */
public abstract class Line {
  // All three belong to the pool, and are guarded by its lock.
  boolean busy;
  long since;
  boolean overdue;

  /** Whether it can carry another call, as far as this end knows. */
  protected abstract boolean isUsable();

  /** Ends it for good, and with it any call. It must not block, and may come from any thread. */
  protected abstract void drop();
}
