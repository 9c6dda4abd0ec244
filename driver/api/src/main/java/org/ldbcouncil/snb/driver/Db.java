package org.ldbcouncil.snb.driver;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import org.ldbcouncil.snb.driver.control.LoggingService;

public abstract class Db implements Closeable {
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
          throws DbException {}

  protected abstract void onInit(Map<String, String> properties, LoggingService logging)
      throws DbException;

  protected abstract void onClose() throws IOException;

  protected abstract DbConnectionState getConnectionState() throws DbException;
}
