package io.snbkit.bridge.internal;

import io.snbkit.sdk.Backend;
import org.ldbcouncil.snb.driver.DbConnectionState;

/** The backend, in the form in which the driver hands it to handlers. All threads share it. */
public final class BackendState extends DbConnectionState {
  final Backend backend;

  public BackendState(Backend backend) {
    this.backend = backend;
  }

  @Override
  public void close() {
    backend.close();
  }
}
