package io.snbkit.bridge.internal.hosted;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbConnectionState;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.OperationHandler;
import org.ldbcouncil.snb.driver.OperationHandlerRunnableContext;

/**
 * An initialised {@code Db} as a backend. As under the driver, all threads share its handlers and
 * its connection state. Each call has a reporter of its own, so no result can be an earlier one.
 */
final class DbBackend implements Backend {
  // The driver cannot express an unknown id, so LDBC's references answer these with null.
  private static final Set<OperationType> LOOKUPS =
      EnumSet.of(OperationType.IS1, OperationType.IS4, OperationType.IS5, OperationType.IS6);

  private record Route(
      DriverOperations operations,
      DriverResults results,
      OperationHandler<org.ldbcouncil.snb.driver.Operation<?>, DbConnectionState> handler,
      DbConnectionState state) {}

  private final Db db;
  private final DbFailures failures;
  private final Map<OperationType, Route> routes = new EnumMap<>(OperationType.class);

  DbBackend(Db db, DbFailures failures) throws ReflectiveOperationException, DbException {
    this.db = db;
    this.failures = failures;
    for (OperationType type : OperationType.values()) {
      addRoute(type);
    }
  }

  private void addRoute(OperationType type) throws ReflectiveOperationException, DbException {
    DriverOperations operations = new DriverOperations(type);
    OperationHandlerRunnableContext context;
    try {
      context = db.getOperationHandlerRunnableContext(operations.blank());
    } catch (DbException e) {
      // Only the exception for a missing handler has no cause.
      if (e.getCause() != null) {
        throw e;
      }
      return;
    }
    try {
      @SuppressWarnings("unchecked") // It was registered for this class and this Db's state.
      OperationHandler<org.ldbcouncil.snb.driver.Operation<?>, DbConnectionState> handler =
          (OperationHandler<org.ldbcouncil.snb.driver.Operation<?>, DbConnectionState>)
              context.operationHandler();
      routes.put(
          type,
          new Route(operations, new DriverResults(type), handler, context.dbConnectionState()));
    } finally {
      context.cleanup();
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The result is made from the operation's own signature.
  public <R> R execute(Operation<R> operation) {
    OperationType type = operation.type();
    Route route = routes.get(type);
    if (route == null) {
      throw new NotImplementedException(
          "%s registers no handler for %s"
              .formatted(db.getClass().getName(), type.driverClassName()));
    }
    ResultCapture report = new ResultCapture();
    try {
      route.handler().executeOperation(route.operations().from(operation), route.state(), report);
      Object reported = report.result();
      if (reported != null) {
        // Reading the result can run the vendor's code too, in a list that is filled lazily.
        return (R) route.results().read(reported);
      }
    } catch (DriverResults.Malformed e) {
      throw failures.fault(type, "reported " + e.getMessage(), null);
    } catch (Throwable e) {
      throw failures.during(type, e);
    }
    if (LOOKUPS.contains(type)) {
      throw new NotFoundException(
          "%s reported no row for %s"
              .formatted(db.getClass().getName(), Display.operation(operation)));
    }
    throw failures.fault(type, "reported nothing, or null", null);
  }

  @Override
  public BackendInfo info() {
    // A Db that is built on the SDK describes its backend, which so has one identity on every
    // route.
    for (Route route : routes.values()) {
      if (route.state() instanceof Supplier<?> state
          && state.getClass().getName().startsWith("io.snbkit.")
          && state.get() instanceof BackendInfo info) {
        return info;
      }
    }
    return new BackendInfo(db.getClass().getName(), routes.keySet());
  }

  /** A failure here must not take the place of a finished run's verdict. */
  @Override
  public void close() {
    try {
      db.close();
    } catch (Throwable e) {
      System.err.printf(
          "WARNING: %s failed to close (%s)%n", db.getClass().getName(), failures.summary(e));
    }
  }
}
