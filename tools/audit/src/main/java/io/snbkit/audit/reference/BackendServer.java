package io.snbkit.audit.reference;

import static java.util.Objects.requireNonNull;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.SnbException;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/** The process that {@link ReferenceCrash} kills: a server around an engine with local files. */
final class BackendServer {
  private BackendServer() {}

  /** Takes the file with the backend's URL and settings. It runs until it is killed. */
  public static void main(String[] args) throws InterruptedException {
    Map<String, String> settings = TextFiles.asMap(TextFiles.properties(Path.of(args[0])));
    try (Backend engine =
            Backends.open(requireNonNull(settings.get(ReferenceCrash.URL)), settings);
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
