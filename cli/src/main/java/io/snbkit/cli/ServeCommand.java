package io.snbkit.cli;

import io.snbkit.audit.internal.Reopening;
import io.snbkit.audit.internal.Via;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.internal.check.EarlierLoad;
import io.snbkit.embedded.internal.EmbeddedBackend;
import io.snbkit.embedded.internal.EmbeddedProvider;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.embedded.internal.disk.StoreFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Providers;
import io.snbkit.sdk.internal.Token;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = {
      "Serves the reference engine, or any backend, over HTTP and gRPC.",
      "It prints a line that starts with 'ready', and runs until it is stopped."
    },
    footer =
        "%nExamples:%n  snbkit serve --data data/sample%n  snbkit serve --store data/store%n "
            + " snbkit serve --store data/store --host 0.0.0.0 --token-file token \\%n   "
            + " --tls-cert cert.pem --tls-key key.pem")
final class ServeCommand extends Subcommand {
  @Option(names = "--data", paramLabel = "DATA", description = DATA)
  private @Nullable Path data;

  @Option(
      names = "--store",
      paramLabel = "DIR",
      description =
          "Keep the graph and every commit in this durable store. If it has not been loaded, --data"
              + " is loaded into it first, and otherwise it must hold --data.")
  private @Nullable Path store;

  @Option(
      names = "--no-sync",
      description = "UNSAFE: acknowledge without syncing the store, to measure what syncing costs.")
  private boolean noSync;

  @Option(names = "--backend", paramLabel = "URL", description = "Serve this backend instead.")
  private @Nullable String url;

  @Option(
      names = "--backend-token-file",
      paramLabel = "FILE",
      description =
          "Holds the token to send to that backend (default: SNBKIT_BACKEND_TOKEN or"
              + " SNBKIT_BACKEND_TOKEN_FILE). This server's own is never sent.")
  private String backendTokenFile = "";

  @Option(
      names = "--allow-reset",
      description = "Let clients undo every commit since the load, with 'snbkit reset'.")
  private boolean allowReset;

  @Mixin private ListenOptions listening;
  @Mixin private BackendOptions backends;

  @Override
  public Integer call() {
    ServerOptions options =
        listening.checked(Token.find(backends.access.settings(), System.getenv()), err());
    try (Reopening backend = open()) {
      String name = nameOf(backend);
      try (SnbServer server =
          SnbServer.start(backend, allowReset ? options.withReset(backend::reset) : options)) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, backend)));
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

  private static String nameOf(Backend backend) {
    try {
      return backend.info().name();
    } catch (UnauthenticatedException e) {
      // A further server advises the client's usual ways, which here set this server's own token.
      throw new UnauthenticatedException(
          e.getMessage()
              .replace(
                  Token.REMEDY,
                  "give the backend's token with --backend-token-file, SNBKIT_BACKEND_TOKEN or"
                      + " SNBKIT_BACKEND_TOKEN_FILE"),
          e);
    }
  }

  private void stop(SnbServer server, Backend backend) {
    int cutOff = server.stop();
    backend.close();
    err()
        .println(
            cutOff == 0
                ? "stopped"
                : "stopped, and cut off %s calls that outlasted --stop-timeout".formatted(cutOff));
    // After a signal Java would exit with 143, which a service manager takes for a failure.
    Runtime.getRuntime().halt(cutOff == 0 ? ExitCode.PASSED : ExitCode.NO_VERDICT);
  }

  private Reopening open() {
    if (noSync && store == null) {
      throw wrongUsage("--no-sync goes with --store DIR");
    }
    if (url == null && !backendTokenFile.isEmpty()) {
      throw wrongUsage("--backend-token-file goes with --backend URL");
    }
    if (url == null && store != null) {
      return open(store);
    }
    if (url == null && data != null) {
      Dataset dataset = Dataset.open(data);
      return new Reopening(
          () -> Via.DIRECT.load(dataset, backends.semantics, progress()), () -> {});
    }
    if (url != null && data == null && store == null) {
      return open(url);
    }
    throw wrongUsage("give either --backend URL, or one or both of --data DATA and --store DIR");
  }

  private Reopening open(String backend) {
    Token.reserveVariableForClients();
    // The server has read its own token, so from here on the option names the backend's.
    backends.access.useTokenFile(backendTokenFile);
    Runnable reset = () -> {};
    // An engine that is only in memory is fresh each time it opens.
    if (allowReset && !EmbeddedProvider.isInMemory(backend)) {
      Resettable provider = Providers.ability(backend, Resettable.class, "reset");
      reset = () -> provider.reset(backend, backends.access.settings());
    }
    return new Reopening(() -> backends.open(backend), reset);
  }

  private Reopening open(Path folder) {
    Optional<Dataset> dataset = Optional.ofNullable(data).map(Dataset::open);
    boolean wasLoaded = new StoreFolder(folder).state() == StoreFolder.State.LOADED;
    if (dataset.isPresent() && !wasLoaded) {
      new Store(folder).load(dataset.get(), false, progress());
    }
    if (noSync) {
      err()
          .println(
              "WARNING: SYNC IS OFF. A power failure will lose acknowledged updates, and no result"
                  + " counts as durable.");
    }
    Reopening backend =
        new Reopening(
            () ->
                noSync
                    ? EmbeddedBackend.openWithoutSync(folder, backends.semantics, progress())
                    : EmbeddedBackend.open(folder, backends.semantics, progress()),
            new Store(folder)::reset);
    if (dataset.isPresent() && wasLoaded) {
      try {
        new EarlierLoad("the store " + folder, dataset.get(), progress()).requireSameGraph(backend);
      } catch (RuntimeException e) {
        backend.close();
        throw e;
      }
      err().println("Serving %s with its commits, since it is loaded already".formatted(folder));
    }
    return backend;
  }
}
