package io.snbkit.http;

import io.snbkit.sdk.Backend;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.ConnectorContract;

class HttpConnectorTest extends ConnectorContract {
  @Override
  protected String serve(Backend backend) {
    return closing(SnbServer.start(backend, ServerOptions.FREE_PORTS)).httpUrl();
  }

  @Override
  protected String url(int port) {
    return "http://127.0.0.1:" + port;
  }
}
