package io.snbkit.bridge.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import java.util.function.Supplier;
import org.ldbcouncil.snb.driver.DbConnectionState;

/**
 * The backend, in the form in which the driver hands it to handlers. All threads share it. It
 * describes the backend through a type of the JDK, which {@code ldbc:} can see from its own class
 * loader.
 */
public final class BackendState extends DbConnectionState implements Supplier<BackendInfo> {
  final Backend backend;

  public BackendState(Backend backend) {
    this.backend = backend;
  }

  @Override
  public BackendInfo get() {
    return backend.info();
  }

  @Override
  public void close() {
    backend.close();
  }
}
