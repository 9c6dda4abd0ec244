package io.snbkit.grpc;

import io.snbkit.sdk.Backend;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.ConnectorContract;

class GrpcConnectorTest extends ConnectorContract {
  @Override
  protected String transport() {
    return "grpc";
  }

  /** The server cuts what goes in trailers. */
  @Override
  protected String asReceived(String message) {
    return transport().equals("grpc") ? message.substring(0, 800) + "..." : message;
  }

  @Override
  protected String serve(Backend backend, int port) {
    return closing(SnbServer.start(backend, ServerOptions.DEFAULT.withPorts(0, port))).grpcUrl();
  }

  @Override
  protected String url(int port) {
    return "grpc://127.0.0.1:" + port;
  }
}
