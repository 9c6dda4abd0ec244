package io.snbkit.protocol.remote.client;

/** A connection or a stream in a {@link ConnectionPool}. It carries one call at a time. */
public abstract class PooledConnection {
  // The pool's lock guards these three fields.
  boolean busy;
  long since;
  boolean overdue;

  /**
   * Returns whether the connection can carry another call, as far as this end knows. The pool asks
   * before each call, and at each sweep while the connection is idle. No other thread uses it
   * meanwhile, so it may handle what the server has sent, but it must not wait for more.
   */
  protected abstract boolean isUsable();

  /** Ends the connection and any call on it. Any thread may call this, and it must not block. */
  protected abstract void drop();
}
