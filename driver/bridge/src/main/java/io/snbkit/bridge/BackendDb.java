package io.snbkit.bridge;

import io.snbkit.bridge.internal.BackendHandler;
import io.snbkit.bridge.internal.BackendState;
import io.snbkit.bridge.internal.Bindings;
import io.snbkit.bridge.internal.PrintingBackend;
import io.snbkit.bridge.internal.RunChecks;
import io.snbkit.bridge.internal.RunJournal;
import io.snbkit.bridge.internal.RunSubject;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.SnbException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbConnectionState;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.Operation;
import org.ldbcouncil.snb.driver.control.LoggingService;

/**
 * An LDBC {@code Db} with handlers for all 29 operations, which it passes to a {@link Backend}. A
 * subclass needs only {@link #open} and a public constructor without arguments.
 */
public abstract class BackendDb extends Db {
  private @Nullable BackendState state;
  private @Nullable RunSubject subject;

  /** Opens the backend, given every property of the run. It is closed when the driver ends. */
  protected abstract Backend open(Map<String, String> properties);

  @Override
  protected final void onInit(Map<String, String> properties, LoggingService logging)
      throws DbException {
    RunChecks.requireJvmExport(properties);
    try {
      RunChecks.requireUpdateStreams(properties, logging::info);
      Backend backend = open(properties);
      // From here on, a failure closes the backend.
      state = new BackendState(backend);
      backend = RunJournal.around(backend, properties, logging::info);
      state = new BackendState(PrintingBackend.around(backend, properties, logging::info));
      // An unreachable server must fail the start, and not the middle of the run.
      BackendInfo info = backend.info();
      logging.info("Connected to " + info.name());
      subject = new RunSubject(properties, info);
    } catch (SnbException e) {
      onClose();
      throw new DbException(e.getMessage(), e);
    }
    for (Class<?> driverClass : Bindings.driverClasses()) {
      @SuppressWarnings("unchecked") // The one handler takes every operation.
      Class<Operation<?>> operationClass = (Class<Operation<?>>) driverClass;
      registerOperationHandler(operationClass, BackendHandler.class);
    }
  }

  @Override
  protected final DbConnectionState getConnectionState() throws DbException {
    if (state == null) {
      throw new DbException("the Db has not been initialised");
    }
    return state;
  }

  @Override
  protected final void onClose() {
    if (state != null) {
      state.close();
    }
    if (subject != null) {
      subject.finish();
    }
  }
}
