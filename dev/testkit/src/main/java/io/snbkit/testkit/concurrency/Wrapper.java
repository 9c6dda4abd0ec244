package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;

/** A backend that changes how another one reads or updates. The probe always tells the truth. */
abstract class Wrapper extends ForwardingBackend {
  private final Backend target;

  Wrapper(Backend target) {
    this.target = target;
  }

  <R> R read(Operation<R> read) {
    return target.execute(read);
  }

  void update(Update update) {
    target.execute(update);
  }

  @Override
  @SuppressWarnings("unchecked") // The result of an update is Done.
  public <R> R execute(Operation<R> operation) {
    if (operation instanceof Update update) {
      update(update);
      return (R) Done.INSTANCE;
    }
    return read(operation);
  }

  @Override
  protected final Backend target() {
    return target;
  }
}
