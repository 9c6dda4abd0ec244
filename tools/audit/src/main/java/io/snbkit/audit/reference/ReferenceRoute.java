package io.snbkit.audit.reference;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.protocol.remote.endpoint.EncodingChoice;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ways to reach a reference engine that is in this process. */
public enum ReferenceRoute {
  DIRECT(null),
  HTTP(Transport.OKHTTP),
  HTTP_LEAN(Transport.HTTP_LEAN),
  GRPC(Transport.GRPC),
  GRPC_STREAM(Transport.GRPC_STREAM);

  private final @Nullable Transport transport;

  ReferenceRoute(@Nullable Transport transport) {
    this.transport = transport;
  }

  public String id() {
    return EnumNames.id(this);
  }

  /** Returns the transport of any route but {@link #DIRECT}. */
  Transport transport() {
    return requireNonNull(transport);
  }

  /** Loads the engine and connects to it this way. Closing the result stops it all. */
  public Backend load(Dataset dataset, Semantics semantics, Progress progress) {
    return connect(() -> EmbeddedBackend.load(dataset, semantics, progress));
  }

  /** Connects as {@link #load} does, to an engine that the caller opens. */
  public Backend connect(Supplier<Backend> load) {
    if (this == DIRECT) {
      return load.get();
    }
    // Starting the server and the connector takes as long as loading a small data set.
    BackgroundOpener engine = new BackgroundOpener(load);
    SnbServer server =
        SnbServer.start(new Forwarding(engine::get, true, engine::close), ServerOptions.FREE_PORTS);
    // One of the two HTTP routes keeps to JSON, which the server would otherwise hardly be sent.
    Map<String, String> settings = this == HTTP ? Map.of(EncodingChoice.SETTING, "json") : Map.of();
    Backend remote = Backends.open(transport().among(server.httpUrl(), server.grpcUrl()), settings);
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

  private static final class Forwarding extends ForwardingBackend {
    private final Supplier<Backend> target;
    private final boolean readsWithoutBlocking;
    private final Runnable onClose;

    Forwarding(Supplier<Backend> target, boolean readsWithoutBlocking, Runnable onClose) {
      this.target = target;
      this.readsWithoutBlocking = readsWithoutBlocking;
      this.onClose = onClose;
    }

    @Override
    protected Backend target() {
      return target.get();
    }

    @Override
    public boolean readsWithoutBlocking() {
      return readsWithoutBlocking;
    }

    @Override
    public void close() {
      onClose.run();
    }
  }
}
