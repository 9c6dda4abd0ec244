package io.snbkit.cli;

import io.snbkit.audit.power.ScratchDisk;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.audit.reference.ReopenableBackend;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.ListenOptions;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.identity.EarlierLoad;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.embedded.EmbeddedStore;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Credentials;
import io.snbkit.sdk.text.Display;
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
          "Keep the graph and every commit in this durable store. With --data, an empty store is"
              + " loaded first, and a loaded one must hold that data set.")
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
          "The file with the token to send to that backend (default: SNBKIT_BACKEND_TOKEN or"
              + " SNBKIT_BACKEND_TOKEN_FILE). This server's own token is never sent.")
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
    try (ReopenableBackend backend = open()) {
      String name = nameOf(backend);
      try (SnbServer server =
          SnbServer.start(backend, allowReset ? options.withReset(backend::reset) : options)) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, backend)));
        out().printf("ready %s %s (%s)%n", server.httpUrl(), server.grpcUrl(), Display.cut(name));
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
      // The usual remedy names options that here set this server's own token.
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

  private ReopenableBackend open() {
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
      return new ReopenableBackend(
          () -> ReferenceRoute.DIRECT.load(dataset, backends.semantics, progress()), () -> {});
    }
    if (url != null && data == null && store == null) {
      return open(url);
    }
    throw wrongUsage("give either --backend URL, or one or both of --data DATA and --store DIR");
  }

  private ReopenableBackend open(String backend) {
    Credentials.reserveTokenForClients();
    // The server has read its own token, so from here on the option names the backend's.
    backends.access.useTokenFile(backendTokenFile);
    Optional<Runnable> reset = Providers.resetAction(backend, backends.access.settings());
    if (allowReset && reset.isEmpty()) {
      throw Providers.unable(backend, Resettable.class, "reset");
    }
    return new ReopenableBackend(() -> backends.open(backend), reset.orElse(() -> {}));
  }

  private ReopenableBackend open(Path folder) {
    EmbeddedStore files = new EmbeddedStore(folder);
    boolean wasLoaded = files.isLoaded();
    Optional<Dataset> dataset =
        Optional.ofNullable(data)
            .or(() -> ScratchDisk.dataFor(folder).filter(unused -> !wasLoaded))
            .map(Dataset::open);
    if (dataset.isPresent() && !wasLoaded) {
      files.load(dataset.get(), progress());
    }
    if (noSync) {
      err()
          .println(
              "WARNING: SYNC IS OFF. A power failure will lose acknowledged updates, and no result"
                  + " counts as durable.");
    }
    ReopenableBackend backend =
        new ReopenableBackend(
            () ->
                noSync
                    ? EmbeddedBackend.openWithoutSync(folder, backends.semantics, progress())
                    : EmbeddedBackend.open(folder, backends.semantics, progress()),
            files::reset);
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
