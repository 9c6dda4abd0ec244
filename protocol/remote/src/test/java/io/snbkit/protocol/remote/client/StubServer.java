package io.snbkit.protocol.remote.client;

import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;

/** A server that fails the test on every call that the test has not overridden. */
class StubServer extends RemoteBackend {
  @Override
  public <R> R execute(Operation<R> operation) {
    throw new AssertionError("unexpected " + operation);
  }

  @Override
  public Presence probe(Update update) {
    throw new AssertionError("unexpected probe of " + update);
  }

  @Override
  protected <Q, R> R send(TransactionCall<Q, R> call, Q request) {
    throw new AssertionError("unexpected " + request);
  }

  @Override
  protected void reset() {
    throw new AssertionError("unexpected reset");
  }
}
