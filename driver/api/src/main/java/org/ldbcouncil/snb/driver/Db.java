package org.ldbcouncil.snb.driver;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.ldbcouncil.snb.driver.control.LoggingService;

public abstract class Db implements Closeable {
  private final Map<Class<?>, OperationHandler<?, ?>> handlers = new HashMap<>();

  public final synchronized void init(
      Map<String, String> properties,
      LoggingService logging,
      Map<Integer, Class<? extends Operation<?>>> operationClasses)
      throws DbException {
    onInit(properties, logging);
  }

  @Override
  public final synchronized void close() throws IOException {
    onClose();
  }

  public final <A extends Operation<?>, H extends OperationHandler<A, ?>>
      void registerOperationHandler(Class<A> operationClass, Class<H> handlerClass)
          throws DbException {
    try {
      handlers.put(operationClass, handlerClass.getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new DbException("cannot make " + handlerClass, e);
    }
  }

  public final OperationHandlerRunnableContext getOperationHandlerRunnableContext(
      Operation<?> operation) throws DbException {
    OperationHandler<?, ?> handler = handlers.get(operation.getClass());
    if (handler == null) {
      throw new DbException("no handler");
    }
    OperationHandlerRunnableContext context = new OperationHandlerRunnableContext();
    context.setOperationHandler(handler);
    context.setDbConnectionState(getConnectionState());
    return context;
  }

  protected abstract void onInit(Map<String, String> properties, LoggingService logging)
      throws DbException;

  protected abstract void onClose() throws IOException;

  protected abstract DbConnectionState getConnectionState() throws DbException;
}
