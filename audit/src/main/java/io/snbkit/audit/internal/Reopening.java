package io.snbkit.audit.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.ForwardingBackend;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A served backend that can be closed, returned to its loaded state and opened again. */
public final class Reopening extends ForwardingBackend {
  private final Supplier<Backend> open;
  private final Runnable resetWhileClosed;
  private final boolean readsWithoutBlocking;
  private volatile @Nullable Backend current;

  public Reopening(Supplier<Backend> open, Runnable resetWhileClosed) {
    this.open = open;
    this.resetWhileClosed = resetWhileClosed;
    Backend first = open.get();
    readsWithoutBlocking = first.readsWithoutBlocking();
    current = first;
  }

  /** No call may be running. The old graph goes first, so that the memory need not hold two. */
  public void reset() {
    close();
    try {
      resetWhileClosed.run();
    } finally {
      current = open.get();
    }
  }

  @Override
  protected Backend target() {
    Backend backend = current;
    if (backend == null) {
      throw new UnavailableException(
          "the backend is closed, since the last reset failed; remove the cause and reset it"
              + " again");
    }
    return backend;
  }

  @Override
  public boolean readsWithoutBlocking() {
    return readsWithoutBlocking;
  }

  @Override
  public void close() {
    Backend backend = current;
    current = null;
    if (backend != null) {
      backend.close();
    }
  }
}
