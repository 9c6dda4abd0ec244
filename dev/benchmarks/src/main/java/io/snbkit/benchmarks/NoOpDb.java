package io.snbkit.benchmarks;

import static java.util.Objects.requireNonNull;

import io.snbkit.bridge.internal.BackendHandler;
import io.snbkit.bridge.internal.BackendState;
import io.snbkit.bridge.internal.Bindings;
import io.snbkit.bridge.internal.hosted.ResultCapture;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbConnectionState;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.Operation;
import org.ldbcouncil.snb.driver.OperationHandler;
import org.ldbcouncil.snb.driver.ResultReporter;
import org.ldbcouncil.snb.driver.control.LoggingService;

/**
 * {@link NoOpBackend} for the official driver. Each answer is converted only once, so the driver is
 * not charged for the bridge.
 */
public final class NoOpDb extends Db {
  // The name is a string, since the class cannot load without the driver.
  static final String NAME = "io.snbkit.benchmarks.NoOpDb";
  static final String DATA = "noOpData";

  private @Nullable BackendState state;

  @Override
  protected void onInit(Map<String, String> properties, LoggingService logging) throws DbException {
    state = new BackendState(new NoOpBackend(Path.of(requireNonNull(properties.get(DATA)))));
    for (Class<?> driverClass : Bindings.driverClasses()) {
      @SuppressWarnings("unchecked") // The one handler takes every operation.
      Class<Operation<Object>> operationClass = (Class<Operation<Object>>) driverClass;
      registerOperationHandler(operationClass, Handler.class);
    }
  }

  @Override
  protected DbConnectionState getConnectionState() {
    return requireNonNull(state);
  }

  @Override
  protected void onClose() {}

  /** The driver makes one handler for each type of operation. */
  public static final class Handler implements OperationHandler<Operation<Object>, BackendState> {
    private volatile @Nullable Object answer;

    @Override
    public void executeOperation(
        Operation<Object> operation, BackendState state, ResultReporter reporter)
        throws DbException {
      if (answer == null) {
        ResultCapture first = new ResultCapture();
        new BackendHandler().executeOperation(operation, state, first);
        answer = first.result();
      }
      reporter.report(0, requireNonNull(answer), operation);
    }
  }
}
