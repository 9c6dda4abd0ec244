package io.snbkit.junit.server;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Runs a server in this process, on free loopback ports. Put it in a field with {@code
 * RegisterExtension}. In a static field it serves the whole class. In an instance field, each test
 * gets a fresh graph.
 */
public final class SnbServerExtension
    implements BeforeAllCallback, AfterAllCallback, BeforeEachCallback, AfterEachCallback {
  private record Running(String owner, Backend backend, SnbServer server, SnbClient client) {}

  private final Supplier<Backend> open;
  private final ServerOptions options;
  private volatile @Nullable Running running;

  private SnbServerExtension(Supplier<Backend> open, ServerOptions options) {
    this.open = open;
    this.options = options;
  }

  /** Serves the reference engine on the data set that {@code snbkit generate} writes. */
  public static SnbServerExtension onSample() {
    return serving(
        () -> {
          try (ScratchFolder sample = new ScratchFolder()) {
            Generator.SAMPLE.write(sample.path, Progress.NONE);
            return load(sample.path);
          }
        });
  }

  /** Serves the reference engine on a data set, whose files it never changes. */
  public static SnbServerExtension on(Path dataset) {
    return serving(() -> load(dataset));
  }

  /** Serves any backend, which is opened at each start and closed at each stop. */
  public static SnbServerExtension serving(Supplier<Backend> backend) {
    return new SnbServerExtension(backend, ServerOptions.FREE_PORTS);
  }

  private static Backend load(Path dataset) {
    return EmbeddedBackend.load(Dataset.open(dataset), Semantics.AUDIT, Progress.NONE);
  }

  /** Returns a copy whose server offers only this setting, which the ACID suite then tests. */
  public SnbServerExtension withIsolation(Isolation setting) {
    return new SnbServerExtension(open, options.withIsolation(setting));
  }

  public String httpUrl() {
    return running().server().httpUrl();
  }

  public String grpcUrl() {
    return running().server().grpcUrl();
  }

  /** Returns a client that uses HTTP, and closes with the server. */
  public SnbClient client() {
    return running().client();
  }

  private Running running() {
    Running now = running;
    if (now == null) {
      throw new IllegalStateException(
          "the server is not running; put @RegisterExtension on its field, and use it from a test");
    }
    return now;
  }

  private synchronized void start(ExtensionContext context) {
    if (running == null) {
      Backend backend = open.get();
      try {
        SnbServer server = SnbServer.start(backend, options);
        running =
            new Running(
                context.getUniqueId(), backend, server, SnbClient.connect(server.httpUrl()));
      } catch (RuntimeException e) {
        backend.close();
        throw e;
      }
    }
  }

  /** Stops the server only at the level that started it, and not after a test below that. */
  private synchronized void stop(ExtensionContext context) {
    Running now = running;
    if (now != null && now.owner().equals(context.getUniqueId())) {
      running = null;
      now.client().close();
      now.server().close();
      now.backend().close();
    }
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    start(context);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    start(context);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    stop(context);
  }

  @Override
  public void afterAll(ExtensionContext context) {
    stop(context);
  }
}
