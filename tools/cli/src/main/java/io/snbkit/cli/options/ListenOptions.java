package io.snbkit.cli.options;

import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.server.ServerOptions;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code serve} that concern the server, and not what it serves. */
public final class ListenOptions {
  @Option(
      names = "--host",
      paramLabel = "H",
      description =
          "The address to listen on (default: ${DEFAULT-VALUE}). Beyond loopback it needs a token.")
  private String host = "127.0.0.1";

  @Option(
      names = "--http-port",
      paramLabel = "N",
      description = "The port for HTTP; 0 takes a free one (default: ${DEFAULT-VALUE}).")
  private int httpPort = Endpoint.HTTP_PORT;

  @Option(
      names = "--grpc-port",
      paramLabel = "N",
      description = "The port for gRPC; 0 takes a free one (default: ${DEFAULT-VALUE}).")
  private int grpcPort = Endpoint.GRPC_PORT;

  @Option(
      names = "--allow-unauthenticated",
      description =
          "Listen beyond loopback without a token. Anyone who can connect can then write.")
  private boolean allowUnauthenticated;

  @Option(
      names = "--tls-cert",
      paramLabel = "FILE",
      description = "Speak only TLS, with this PEM certificate and the chain after it.")
  private @Nullable Path certificates;

  @Option(names = "--tls-key", paramLabel = "FILE", description = "The certificate's key, in PEM.")
  private @Nullable Path key;

  @Option(
      names = "--isolation",
      paramLabel = "SETTING",
      description = "Offer only this isolation setting (default: all that the backend has).")
  private @Nullable Isolation isolation;

  @Option(
      names = "--max-transactions",
      paramLabel = "N",
      description = "How many transactions may be open at once (default: ${DEFAULT-VALUE}).")
  private int maxTransactions = ServerOptions.DEFAULT_MAX_TRANSACTIONS;

  @Option(
      names = "--max-queued",
      paramLabel = "N",
      description = "How many calls of a kind may wait for a thread (default: ${DEFAULT-VALUE}).")
  private int maxQueued = ServerOptions.DEFAULT_MAX_QUEUED;

  @Option(
      names = "--transaction-timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "Roll back a transaction that is idle for this long (default: ${DEFAULT-VALUE}).")
  private int transactionSeconds = ServerOptions.DEFAULT_TIMEOUT_SECONDS;

  @Option(
      names = "--transfer-timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description = "Drop a request that takes this long to arrive (default: ${DEFAULT-VALUE}).")
  private int transferSeconds = ServerOptions.DEFAULT_TIMEOUT_SECONDS;

  @Option(
      names = "--stop-timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description = "On SIGTERM, wait this long for calls in flight (default: ${DEFAULT-VALUE}).")
  private int stopSeconds = ServerOptions.DEFAULT_TIMEOUT_SECONDS;

  /** Checks everything that can be checked before the load, and warns of what is unsafe. */
  public ServerOptions checked(Optional<Token> token, PrintWriter warnings) {
    ServerOptions options =
        ServerOptions.DEFAULT
            .withHost(host)
            .withPorts(httpPort, grpcPort)
            .withMaxTransactions(maxTransactions)
            .withMaxQueued(maxQueued)
            .withTransactionTimeout(Duration.ofSeconds(transactionSeconds))
            .withTransferTimeout(Duration.ofSeconds(transferSeconds))
            .withStopTimeout(Duration.ofSeconds(stopSeconds));
    if (certificates != null && key != null) {
      options = options.withTls(certificates, key);
    } else if (certificates != null || key != null) {
      throw new InvalidArgumentException("TLS needs both --tls-cert FILE and --tls-key FILE");
    }
    options = token.isPresent() ? options.withToken(token.get().value()) : options;
    options = allowUnauthenticated ? options.allowingUnauthenticated() : options;
    options = isolation != null ? options.withIsolation(isolation) : options;
    boolean exposed = !options.checkedAddress().isLoopbackAddress();
    if (exposed && token.isEmpty()) {
      warnings.println("WARNING: there is no token, so anyone who can connect can read and write.");
    } else if (exposed && certificates == null) {
      warnings.println("WARNING: the token travels as plain text; add --tls-cert and --tls-key.");
    }
    return options;
  }
}
