package io.snbkit.benchmarks;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Lets a workload run in turns on one backend. A turn ends with a whole chain of reads, so the next
 * one may start a few operations earlier, and repeat an update.
 */
final class EachUpdateOnce extends ForwardingBackend {
  private final Backend backend;
  private final boolean serial;
  private final Set<Update> sent = ConcurrentHashMap.newKeySet();

  /** With {@code serial}, the backend gets one call at a time. */
  EachUpdateOnce(Backend backend, boolean serial) {
    this.backend = backend;
    this.serial = serial;
  }

  @Override
  @SuppressWarnings("unchecked") // The result of an update is Done.
  public <R> R execute(Operation<R> operation) {
    return operation instanceof Update update && !sent.add(update)
        ? (R) Done.INSTANCE
        : send(operation);
  }

  private <R> R send(Operation<R> operation) {
    if (!serial) {
      return backend.execute(operation);
    }
    synchronized (this) {
      return backend.execute(operation);
    }
  }

  @Override
  protected Backend target() {
    return backend;
  }
}
