package io.snbkit.audit.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.util.Locale;

/** The ways to reach a backend that is in this process. */
public enum Via {
  DIRECT,
  HTTP,
  GRPC;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Loads the reference engine and connects to it this way. Closing the result stops it all. */
  public Backend load(Dataset dataset, Semantics semantics, Progress progress) {
    Backend engine = EmbeddedBackend.load(dataset, semantics, progress);
    if (this == DIRECT) {
      return engine;
    }
    SnbServer server = SnbServer.start(engine, ServerOptions.FREE_PORTS);
    Backend remote = Backends.open(this == HTTP ? server.httpUrl() : server.grpcUrl());
    return new Backend() {
      @Override
      public <R> R execute(Operation<R> operation) {
        return remote.execute(operation);
      }

      @Override
      public BackendInfo info() {
        return remote.info();
      }

      @Override
      public void close() {
        remote.close();
        server.close();
        engine.close();
      }
    };
  }
}
