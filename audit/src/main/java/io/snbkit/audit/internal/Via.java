package io.snbkit.audit.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.transaction.Transactions;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.util.Optional;
import java.util.function.Supplier;

/** The ways to reach a reference engine that is in this process. */
public enum Via {
  DIRECT,
  HTTP,
  GRPC;

  public String id() {
    return Names.id(this);
  }

  /** Loads the engine and connects to it this way. Closing the result stops it all. */
  public Backend load(Dataset dataset, Semantics semantics, Progress progress) {
    Supplier<Backend> load = () -> EmbeddedBackend.load(dataset, semantics, progress);
    if (this == DIRECT) {
      return load.get();
    }
    // Starting the server and the connector takes as long as loading a small data set.
    Opening engine = new Opening(load);
    SnbServer server =
        SnbServer.start(new Forwarding(engine::get, true, engine::close), ServerOptions.FREE_PORTS);
    Backend remote = Backends.open(this == HTTP ? server.httpUrl() : server.grpcUrl());
    Backend whole =
        new Forwarding(
            () -> remote,
            false,
            () -> {
              remote.close();
              server.close();
              engine.close();
            });
    try {
      engine.get();
      return whole;
    } catch (RuntimeException e) {
      whole.close();
      throw e;
    }
  }

  private record Forwarding(
      Supplier<Backend> target, boolean readsWithoutBlocking, Runnable onClose) implements Backend {
    @Override
    public <R> R execute(Operation<R> operation) {
      return target.get().execute(operation);
    }

    @Override
    public BackendInfo info() {
      return target.get().info();
    }

    @Override
    public Optional<Transactions> transactions() {
      return target.get().transactions();
    }

    @Override
    public void close() {
      onClose.run();
    }
  }
}
