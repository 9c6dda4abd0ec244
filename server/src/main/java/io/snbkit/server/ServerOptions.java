package io.snbkit.server;

import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.transaction.Isolation;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import javax.net.ssl.KeyManagerFactory;
import org.jspecify.annotations.Nullable;

/** Where a server listens, whom it lets in, and its limits. Each method returns a changed copy. */
public final class ServerOptions {
  /**
   * The server listens on loopback, with HTTP on 10000 and gRPC on 21021, and without TLS, a token
   * or remote resets. Its limits are the {@code DEFAULT_} constants.
   */
  public static final ServerOptions DEFAULT = new ServerOptions();

  /** These are the defaults, with any free ports. */
  public static final ServerOptions FREE_PORTS = DEFAULT.withPorts(0, 0);

  /** By default, this many transactions may be open at once. */
  public static final int DEFAULT_MAX_TRANSACTIONS = 256;

  /** By default, this many calls of one kind may wait for a thread. */
  public static final int DEFAULT_MAX_QUEUED = 1024;

  /** This is the default of the transaction timeout, the transfer timeout and the stop timeout. */
  public static final int DEFAULT_TIMEOUT_SECONDS = 30;

  private static final int TRANSACTION_CEILING = 10_000;
  private static final int QUEUE_CEILING = 1_000_000;
  private static final Duration TIMEOUT_CEILING = Duration.ofDays(1);

  String host = "127.0.0.1";
  int httpPort = Endpoint.HTTP_PORT;
  int grpcPort = Endpoint.GRPC_PORT;
  @Nullable Token token;
  @Nullable KeyManagerFactory identity;
  boolean unauthenticatedAllowed;
  @Nullable Runnable reset;
  @Nullable Isolation isolation;
  int maxTransactions = DEFAULT_MAX_TRANSACTIONS;
  int maxQueued = DEFAULT_MAX_QUEUED;
  Duration transactionTimeout = Duration.ofSeconds(DEFAULT_TIMEOUT_SECONDS);
  Duration transferTimeout = Duration.ofSeconds(DEFAULT_TIMEOUT_SECONDS);
  Duration stopTimeout = Duration.ofSeconds(DEFAULT_TIMEOUT_SECONDS);

  private ServerOptions() {}

  private ServerOptions with(Consumer<ServerOptions> change) {
    ServerOptions copy = new ServerOptions();
    copy.host = host;
    copy.httpPort = httpPort;
    copy.grpcPort = grpcPort;
    copy.token = token;
    copy.identity = identity;
    copy.unauthenticatedAllowed = unauthenticatedAllowed;
    copy.reset = reset;
    copy.isolation = isolation;
    copy.maxTransactions = maxTransactions;
    copy.maxQueued = maxQueued;
    copy.transactionTimeout = transactionTimeout;
    copy.transferTimeout = transferTimeout;
    copy.stopTimeout = stopTimeout;
    change.accept(copy);
    return copy;
  }

  /** Any address but loopback needs {@link #withToken} or {@link #allowingUnauthenticated}. */
  public ServerOptions withHost(String newHost) {
    return with(copy -> copy.host = newHost);
  }

  /** Port 0 takes any free port. */
  public ServerOptions withPorts(int http, int grpc) {
    return with(copy -> copy.httpPort = port("HTTP", http))
        .with(copy -> copy.grpcPort = port("gRPC", grpc));
  }

  /** Every request but the health checks must carry this bearer token. */
  public ServerOptions withToken(String bearerToken) {
    return with(copy -> copy.token = Token.of(bearerToken, "the token"));
  }

  /** Lets a server without a token listen beyond loopback. Whoever can connect can then write. */
  public ServerOptions allowingUnauthenticated() {
    return with(copy -> copy.unauthenticatedAllowed = true);
  }

  /**
   * Both ports speak TLS, and nothing else. The PEM files are read now.
   *
   * @param certificates the server's own, and then any intermediate ones
   * @param privateKey an RSA, P-256 or P-384 key without a passphrase
   */
  public ServerOptions withTls(Path certificates, Path privateKey) {
    return with(copy -> copy.identity = TlsIdentity.read(certificates, privateKey));
  }

  /**
   * Lets clients return the graph to its freshly loaded state. The action does that, and runs while
   * no call is in flight and no transaction is open.
   */
  public ServerOptions withReset(Runnable action) {
    return with(copy -> copy.reset = action);
  }

  /** Offers clients only this one of the backend's isolation settings. */
  public ServerOptions withIsolation(Isolation only) {
    return with(copy -> copy.isolation = only);
  }

  /** Sets how many transactions and programs may be open at once. More are turned away. */
  public ServerOptions withMaxTransactions(int count) {
    Ranges.require("the limit of open transactions", count, 1, TRANSACTION_CEILING);
    return with(copy -> copy.maxTransactions = count);
  }

  /** Sets how many calls may wait for a thread, for each of reads, updates and transactions. */
  public ServerOptions withMaxQueued(int count) {
    Ranges.require("the limit of queued calls", count, 0, QUEUE_CEILING);
    return with(copy -> copy.maxQueued = count);
  }

  /** Sets how long a transaction may go without a call before it is rolled back. */
  public ServerOptions withTransactionTimeout(Duration idle) {
    return with(copy -> copy.transactionTimeout = timeout("transaction", idle));
  }

  /** Sets how long a client may take to send a request, or to take an HTTP answer. */
  public ServerOptions withTransferTimeout(Duration time) {
    return with(copy -> copy.transferTimeout = timeout("transfer", time));
  }

  /** Sets how long a stop or a reset waits for the calls in flight. */
  public ServerOptions withStopTimeout(Duration time) {
    return with(copy -> copy.stopTimeout = timeout("stop", time));
  }

  /**
   * Makes the checks of {@link SnbServer#start} that need no backend, for use before a long load.
   *
   * @return the address to listen on
   * @throws InvalidArgumentException if the host is unknown, or would be open to everyone
   */
  public InetAddress checkedAddress() {
    InetAddress address = new InetSocketAddress(host, 0).getAddress();
    if (address == null) {
      throw new InvalidArgumentException(
          "the host '%s' is unknown; give an address of this machine".formatted(host));
    }
    if (!address.isLoopbackAddress() && token == null && !unauthenticatedAllowed) {
      throw new InvalidArgumentException(
          "%s is not loopback, and without a token anyone who can connect could read and write; set SNBKIT_TOKEN, give --token-file FILE, or give --allow-unauthenticated"
              .formatted(host));
    }
    return address;
  }

  private static int port(String protocol, int port) {
    if (port < 0 || port > Character.MAX_VALUE) {
      throw new InvalidArgumentException(
          "the %s port is %s; give 1 to 65535, or 0 for any free port".formatted(protocol, port));
    }
    return port;
  }

  private static Duration timeout(String name, Duration time) {
    if (time.compareTo(Duration.ofMillis(1)) < 0 || time.compareTo(TIMEOUT_CEILING) > 0) {
      throw new InvalidArgumentException(
          "the %s timeout is %s s; give more than 0, and at most a day"
              .formatted(name, time.toSeconds()));
    }
    return time;
  }
}
