package io.snbkit.audit.reference;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.UpdateStaging;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A served backend that can be closed, returned to its loaded state and opened again. */
public final class ReopenableBackend extends ForwardingBackend {
  private final Supplier<Backend> open;
  private final Runnable resetWhileClosed;
  private final boolean readsWithoutBlocking;
  private volatile @Nullable Backend current;

  public ReopenableBackend(Supplier<Backend> open, Runnable resetWhileClosed) {
    this.open = open;
    this.resetWhileClosed = resetWhileClosed;
    Backend first = open.get();
    readsWithoutBlocking = first.readsWithoutBlocking();
    current = first;
  }

  /** Resets the backend while no call runs. The old graph goes first, to free its memory. */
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

  /** Each update goes to the backend that is open at its time. */
  @Override
  public Optional<UpdateStaging> updateStaging() {
    return target()
        .updateStaging()
        .map(unused -> update -> target().updateStaging().orElseThrow().stage(update));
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
