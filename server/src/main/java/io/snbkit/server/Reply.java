package io.snbkit.server;

import io.snbkit.sdk.SnbException;

/** Where a call's outcome goes, on whichever thread ran it. */
interface Reply<T> {
  void succeed(T result);

  void fail(SnbException failure);

  /** Has the action run, on an event loop, if the client goes away before it is answered. */
  void onAbandoned(Runnable action);
}
