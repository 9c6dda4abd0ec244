package io.snbkit.server;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Endpoint;

/** Where a server listens. Port 0 takes any free port. */
public final class ServerOptions {
  /** Loopback, with HTTP on 10000 and gRPC on 21021. */
  public static final ServerOptions DEFAULT =
      new ServerOptions("127.0.0.1", Endpoint.HTTP_PORT, Endpoint.GRPC_PORT);

  /** Loopback, on free ports. */
  public static final ServerOptions FREE_PORTS = DEFAULT.withPorts(0, 0);

  final String host;
  final int httpPort;
  final int grpcPort;

  private ServerOptions(String host, int httpPort, int grpcPort) {
    this.host = host;
    this.httpPort = checked("HTTP", httpPort);
    this.grpcPort = checked("gRPC", grpcPort);
  }

  private static int checked(String protocol, int port) {
    if (port < 0 || port > Character.MAX_VALUE) {
      throw new InvalidArgumentException(
          "the %s port is %s; give 1 to 65535, or 0 for any free port".formatted(protocol, port));
    }
    return port;
  }

  public ServerOptions withHost(String newHost) {
    return new ServerOptions(newHost, httpPort, grpcPort);
  }

  public ServerOptions withPorts(int http, int grpc) {
    return new ServerOptions(host, http, grpc);
  }
}
