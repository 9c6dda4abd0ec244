package io.snbkit.dataset.updates;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * A backend as the checks around a run see it. A type that the user leaves out may be wrong or
 * slow, so it is not asked. If that leaves no short read, all of them are asked.
 */
public final class WantedReads extends ForwardingBackend {
  private final Backend backend;
  private final Set<OperationType> allowed;

  /** Of the types that the user runs, only those that the backend offers are asked. */
  public WantedReads(Backend backend, Set<OperationType> wanted, Set<OperationType> offered) {
    this.backend = backend;
    allowed = new HashSet<>(wanted);
    if (Collections.disjoint(wanted, OperationType.Kind.SHORT_READ.types())) {
      allowed.addAll(OperationType.Kind.SHORT_READ.types());
    }
    allowed.retainAll(offered);
  }

  @Override
  protected Backend target() {
    return backend;
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    Futures.requireNotInterrupted();
    if (!allowed.contains(operation.type())) {
      throw new NotImplementedException(operation.type() + " is not asked");
    }
    return backend.execute(operation);
  }
}
