package io.snbkit.audit.reference;

import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbException;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;

/** The process that {@link ReferenceCrash} kills: the reference server on a store. */
final class StoreServer {
  private StoreServer() {}

  /** Takes the store's folder and the semantics. It runs until it is killed. */
  public static void main(String[] args) throws InterruptedException {
    try (Backend engine =
            EmbeddedBackend.open(Path.of(args[0]), Semantics.valueOf(args[1]), Progress.NONE);
        SnbServer server = SnbServer.start(engine, ServerOptions.FREE_PORTS)) {
      System.out.printf(
          "ready %s %s (%s)%n", server.httpUrl(), server.grpcUrl(), engine.info().name());
      new CountDownLatch(1).await();
    } catch (SnbException e) {
      // The check quotes the log's last lines, and those of a stack trace would say nothing.
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
