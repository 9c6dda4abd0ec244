package io.snbkit.cli;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Makes each call on another thread, so that Ctrl-C ends the wait for a backend that hangs. A
 * thread that reads from a socket, as JDBC's do, does not notice an interrupt itself.
 */
final class InterruptibleBackend implements Backend {
  private final Backend backend;
  private final ExecutorService callers =
      Executors.newCachedThreadPool(Futures.daemons("snbkit-call"));

  InterruptibleBackend(Backend backend) {
    this.backend = backend;
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    return call(() -> backend.execute(operation));
  }

  @Override
  public BackendInfo info() {
    return call(backend::info);
  }

  @Override
  public Optional<UpdateProbe> updateProbe() {
    return backend.updateProbe().map(probe -> update -> call(() -> probe.probe(update)));
  }

  private <R> R call(Supplier<R> call) {
    Futures.requireNotInterrupted();
    Cancellation cancellation = Cancellation.current();
    return Futures.awaitInterruptibly(
        CompletableFuture.supplyAsync(() -> cancellation.run(call), callers));
  }

  @Override
  public void close() {
    callers.shutdownNow();
    backend.close();
  }
}
