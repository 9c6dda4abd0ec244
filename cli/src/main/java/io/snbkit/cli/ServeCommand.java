package io.snbkit.cli;

import io.snbkit.audit.internal.Via;
import io.snbkit.dataset.Dataset;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.embedded.internal.disk.StoreFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.Wire;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description =
        "Serves the reference engine, or any backend, over HTTP and gRPC until it is stopped.",
    footer = "%nExamples:%n  snbkit serve --data data/sample%n  snbkit serve --store data/store")
final class ServeCommand extends Subcommand {
  @Option(names = "--data", paramLabel = "DATA", description = DATA)
  private @Nullable Path data;

  @Option(
      names = "--store",
      paramLabel = "DIR",
      description =
          "Keep the graph and every commit in this durable store. If it has not been loaded, --data"
              + " is loaded into it first.")
  private @Nullable Path store;

  @Option(
      names = "--no-sync",
      description = "UNSAFE: acknowledge without syncing the store, to measure what syncing costs.")
  private boolean noSync;

  @Option(names = "--backend", paramLabel = "URL", description = "Serve this backend instead.")
  private @Nullable String url;

  @Option(
      names = "--host",
      paramLabel = "H",
      description =
          "Where to listen (default: ${DEFAULT-VALUE}). Anyone who can connect can read and write.")
  private String host = "127.0.0.1";

  @Option(
      names = "--http-port",
      paramLabel = "N",
      description = "0 takes a free port (default: ${DEFAULT-VALUE}).")
  private int httpPort = Endpoint.HTTP_PORT;

  @Option(
      names = "--grpc-port",
      paramLabel = "N",
      description = "0 takes a free port (default: ${DEFAULT-VALUE}).")
  private int grpcPort = Endpoint.GRPC_PORT;

  @Option(
      names = "--max-transactions",
      paramLabel = "N",
      description = "How many transactions may be open at once (default: ${DEFAULT-VALUE}).")
  private int maxTransactions = Wire.MAX_OPEN_TRANSACTIONS;

  @Option(
      names = "--transaction-timeout",
      paramLabel = "SECONDS",
      description =
          "Roll back a transaction that is idle for this long (default: ${DEFAULT-VALUE}).")
  private int transactionSeconds = Wire.TRANSACTION_IDLE_SECONDS;

  @Mixin private BackendOptions backends;

  @Override
  public Integer call() {
    ServerOptions options =
        ServerOptions.DEFAULT
            .withHost(host)
            .withPorts(httpPort, grpcPort)
            .withMaxTransactions(maxTransactions)
            .withTransactionTimeout(Duration.ofSeconds(transactionSeconds));
    try (Backend backend = open()) {
      String name = backend.info().name();
      try (SnbServer server = SnbServer.start(backend, options)) {
        Runtime.getRuntime()
            .addShutdownHook(
                new Thread(
                    () -> {
                      server.close();
                      backend.close();
                    }));
        out()
            .println(
                "ready %s %s (%s)"
                    .formatted(server.httpUrl(), server.grpcUrl(), Display.cut(name)));
        new CountDownLatch(1).await();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ExitCode.PASSED;
  }

  private Backend open() {
    if (noSync && store == null) {
      throw wrongUsage("--no-sync goes with --store DIR");
    }
    if (url == null && store != null) {
      return open(store);
    }
    if (url == null && data != null) {
      return Via.DIRECT.load(Dataset.open(data), backends.semantics, progress());
    }
    if (url != null && data == null && store == null) {
      return backends.open(url);
    }
    throw wrongUsage("give either --backend URL, or one or both of --data DATA and --store DIR");
  }

  private Backend open(Path folder) {
    if (data != null && new StoreFolder(folder).state() == StoreFolder.State.LOADED) {
      err()
          .println(
              "Serving %s with its commits; --data is not read, since the store is loaded"
                  .formatted(folder));
    } else if (data != null) {
      new Store(folder).load(Dataset.open(data), false, progress());
    }
    if (!noSync) {
      return EmbeddedBackend.open(folder, backends.semantics, progress());
    }
    err()
        .println(
            "WARNING: SYNC IS OFF. A power failure will lose acknowledged updates, and no result"
                + " counts as durable.");
    return EmbeddedBackend.openWithoutSync(folder, backends.semantics, progress());
  }
}
