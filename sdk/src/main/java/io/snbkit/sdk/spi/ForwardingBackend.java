package io.snbkit.sdk.spi;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.transaction.Transactions;
import java.util.Optional;

/**
 * Passes every call on, so that a wrapper hides neither a backend's transactions nor its probe. It
 * offers no {@link #updateStaging}, which would bypass the wrapper's {@link #execute}.
 */
public abstract class ForwardingBackend implements Backend {
  protected abstract Backend target();

  @Override
  public <R> R execute(Operation<R> operation) {
    return target().execute(operation);
  }

  @Override
  public BackendInfo info() {
    return target().info();
  }

  @Override
  public Optional<Transactions> transactions() {
    return target().transactions();
  }

  @Override
  public Optional<UpdateProbe> updateProbe() {
    return target().updateProbe();
  }

  @Override
  public void close() {
    target().close();
  }
}
