package io.snbkit.audit.reference;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.concurrent.Futures;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A backend that is being opened on another thread, while this one has other work to do. */
public final class BackgroundOpener implements AutoCloseable {
  private final CompletableFuture<Backend> backend;

  public BackgroundOpener(Supplier<Backend> open) {
    backend = CompletableFuture.supplyAsync(open, task -> new Thread(task, "snbkit-open").start());
  }

  /** Waits for the backend, and throws whatever opening it threw. */
  public Backend get() {
    return Futures.await(backend);
  }

  /** Closes the backend now if it is open, and otherwise as soon as it is. */
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // A backend that failed to open needs no closing.
  public void close() {
    backend.thenAccept(Backend::close);
  }
}
