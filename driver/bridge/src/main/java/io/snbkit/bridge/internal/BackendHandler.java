package io.snbkit.bridge.internal;

import io.snbkit.sdk.SnbException;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.Operation;
import org.ldbcouncil.snb.driver.OperationHandler;
import org.ldbcouncil.snb.driver.ResultReporter;

/** The handler of all 29 operations. */
public final class BackendHandler implements OperationHandler<Operation<?>, BackendState> {
  @Override
  public void executeOperation(Operation<?> operation, BackendState state, ResultReporter reporter)
      throws DbException {
    try {
      Bindings.of(operation.getClass()).execute(operation, state.backend, reporter);
    } catch (SnbException e) {
      throw new DbException("%s: %s".formatted(e.code().id(), e.getMessage()), e);
    }
  }
}
