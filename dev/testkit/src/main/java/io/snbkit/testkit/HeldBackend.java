package io.snbkit.testkit;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** Holds every call until it is released, or until its cancellation is requested. */
public final class HeldBackend implements Backend {
  public final List<OperationType> started = new CopyOnWriteArrayList<>();
  public final List<OperationType> cancelled = new CopyOnWriteArrayList<>();

  private final CompletableFuture<Done> released = new CompletableFuture<>();

  @Override
  public <R> R execute(Operation<R> operation) {
    CompletableFuture<Done> stopped = new CompletableFuture<>();
    Runnable stop =
        () -> {
          cancelled.add(operation.type());
          stopped.complete(Done.INSTANCE);
        };
    try (Cancellation.Registration unused = Cancellation.current().onRequest(stop)) {
      started.add(operation.type());
      CompletableFuture.anyOf(released, stopped).join();
    }
    Cancellation.current().check();
    return FakeBackends.canned().execute(operation);
  }

  /** So that a server gives its reads few threads. Short reads would hold up its event loop. */
  @Override
  public boolean readsWithoutBlocking() {
    return true;
  }

  /** Releases the calls. */
  @Override
  public void close() {
    released.complete(Done.INSTANCE);
  }
}
