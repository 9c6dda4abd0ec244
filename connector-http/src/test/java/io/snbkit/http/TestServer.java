package io.snbkit.http;

import io.snbkit.server.SnbServer;

/**
 * A server that gets a moment to notice that its clients have left. A server that still counts one
 * keeps its port open for a quarter of a second when it stops, which adds up over many tests.
 */
record TestServer(SnbServer server) implements AutoCloseable {
  String url() {
    return server.httpUrl();
  }

  @Override
  public void close() throws InterruptedException {
    Thread.sleep(10);
    server.close();
  }
}
