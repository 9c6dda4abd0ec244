package io.snbkit.http;

import io.snbkit.sdk.Backend;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.ConnectorContract;

class HttpConnectorTest extends ConnectorContract {
  @Override
  protected String transport() {
    return "okhttp";
  }

  @Override
  protected String encoding() {
    return "json";
  }

  @Override
  protected String serve(Backend backend, int port) {
    return closing(
            new TestServer(SnbServer.start(backend, ServerOptions.DEFAULT.withPorts(port, 0))))
        .url();
  }

  @Override
  protected String url(int port) {
    return "http://127.0.0.1:" + port;
  }
}
