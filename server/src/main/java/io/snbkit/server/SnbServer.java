package io.snbkit.server;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Failures;
import java.net.InetSocketAddress;

/** A running server. Closing it leaves the backend open. */
public final class SnbServer implements AutoCloseable {
  private final String host;
  private final Dispatcher dispatcher;
  private final HttpListener http;
  private final GrpcListener grpc;

  private SnbServer(String host, Dispatcher dispatcher, HttpListener http, GrpcListener grpc) {
    this.host = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    this.dispatcher = dispatcher;
    this.http = http;
    this.grpc = grpc;
  }

  /**
   * Returns once both protocols answer.
   *
   * @throws InvalidArgumentException if it cannot listen where it is told to
   */
  public static SnbServer start(Backend backend, ServerOptions options) {
    Dispatcher dispatcher = new Dispatcher(backend, options);
    HttpListener http = null;
    try {
      http = new HttpListener(dispatcher, address(options.host, options.httpPort));
      GrpcListener grpc = new GrpcListener(dispatcher, address(options.host, options.grpcPort));
      return new SnbServer(options.host, dispatcher, http, grpc);
    } catch (RuntimeException e) {
      if (http != null) {
        http.close();
      }
      dispatcher.close();
      throw e;
    }
  }

  private static InetSocketAddress address(String host, int port) {
    InetSocketAddress address = new InetSocketAddress(host, port);
    if (address.isUnresolved()) {
      throw new InvalidArgumentException(
          "the host '%s' is unknown; give an address of this machine".formatted(host));
    }
    return address;
  }

  static InvalidArgumentException cannotListen(
      String protocol, InetSocketAddress address, Throwable cause) {
    return new InvalidArgumentException(
        "cannot listen for %s on %s:%s (%s); choose another address or port, or stop what uses it"
            .formatted(
                protocol, address.getHostString(), address.getPort(), Failures.reason(cause)),
        cause);
  }

  public String httpUrl() {
    return "http://" + host + ":" + http.port();
  }

  public String grpcUrl() {
    return "grpc://" + host + ":" + grpc.port();
  }

  /** Stops listening, drops the connections and rolls back the open transactions. */
  @Override
  public void close() {
    grpc.close();
    http.close();
    dispatcher.close();
  }
}
