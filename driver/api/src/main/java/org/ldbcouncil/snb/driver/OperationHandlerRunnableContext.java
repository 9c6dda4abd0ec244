package org.ldbcouncil.snb.driver;

import stormpot.Poolable;

@SuppressWarnings("NullAway.Init") // Db sets both fields.
public class OperationHandlerRunnableContext implements Runnable, Poolable {
  private OperationHandler<?, ?> handler;
  private DbConnectionState state;

  final void setOperationHandler(OperationHandler<?, ?> handler) {
    this.handler = handler;
  }

  final void setDbConnectionState(DbConnectionState state) {
    this.state = state;
  }

  public final OperationHandler<?, ?> operationHandler() {
    return handler;
  }

  public final DbConnectionState dbConnectionState() {
    return state;
  }

  public final void cleanup() {}

  @Override
  public void run() {}
}
