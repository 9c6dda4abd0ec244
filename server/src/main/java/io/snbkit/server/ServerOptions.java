package io.snbkit.server;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.Ranges;
import io.snbkit.sdk.internal.Wire;
import java.time.Duration;

/** Where a server listens, and its limits. Port 0 takes any free port. */
public final class ServerOptions {
  /**
   * Loopback, with HTTP on 10000 and gRPC on 21021. At most 256 transactions are open, and one that
   * is idle for 30 seconds is rolled back.
   */
  public static final ServerOptions DEFAULT =
      new ServerOptions(
          "127.0.0.1",
          Endpoint.HTTP_PORT,
          Endpoint.GRPC_PORT,
          Wire.MAX_OPEN_TRANSACTIONS,
          Duration.ofSeconds(Wire.TRANSACTION_IDLE_SECONDS));

  /** Loopback, on free ports. */
  public static final ServerOptions FREE_PORTS = DEFAULT.withPorts(0, 0);

  private static final int TRANSACTION_CEILING = 10_000;
  private static final Duration TIMEOUT_CEILING = Duration.ofDays(1);

  final String host;
  final int httpPort;
  final int grpcPort;
  final int maxTransactions;
  final Duration transactionTimeout;

  private ServerOptions(
      String host, int httpPort, int grpcPort, int maxTransactions, Duration transactionTimeout) {
    this.host = host;
    this.httpPort = checked("HTTP", httpPort);
    this.grpcPort = checked("gRPC", grpcPort);
    this.maxTransactions = maxTransactions;
    this.transactionTimeout = transactionTimeout;
  }

  private static int checked(String protocol, int port) {
    if (port < 0 || port > Character.MAX_VALUE) {
      throw new InvalidArgumentException(
          "the %s port is %s; give 1 to 65535, or 0 for any free port".formatted(protocol, port));
    }
    return port;
  }

  public ServerOptions withHost(String newHost) {
    return new ServerOptions(newHost, httpPort, grpcPort, maxTransactions, transactionTimeout);
  }

  public ServerOptions withPorts(int http, int grpc) {
    return new ServerOptions(host, http, grpc, maxTransactions, transactionTimeout);
  }

  /** How many transactions and programs may be open at once. More are turned away. */
  public ServerOptions withMaxTransactions(int count) {
    Ranges.require("the limit of open transactions", count, 1, TRANSACTION_CEILING);
    return new ServerOptions(host, httpPort, grpcPort, count, transactionTimeout);
  }

  /** How long a transaction may go without a call before it is rolled back. */
  public ServerOptions withTransactionTimeout(Duration idle) {
    if (idle.compareTo(Duration.ofMillis(1)) < 0 || idle.compareTo(TIMEOUT_CEILING) > 0) {
      throw new InvalidArgumentException(
          "the transaction timeout is %s s; give more than 0, and at most a day"
              .formatted(idle.toSeconds()));
    }
    return new ServerOptions(host, httpPort, grpcPort, maxTransactions, idle);
  }
}
