package io.snbkit.server;

import io.vertx.core.Deployable;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.core.net.SocketAddress;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** The HTTP port: Vert.x, with one server on each event loop. */
final class HttpListener implements AutoCloseable {
  private static final int EVENT_LOOPS = Runtime.getRuntime().availableProcessors();

  private final Vertx vertx =
      Vertx.vertx(
          new VertxOptions()
              .setEventLoopPoolSize(EVENT_LOOPS)
              .setWorkerPoolSize(1)
              .setInternalBlockingPoolSize(1)
              .setFileSystemOptions(
                  new FileSystemOptions()
                      .setClassPathResolvingEnabled(false)
                      .setFileCachingEnabled(false)));
  private final AtomicInteger port = new AtomicInteger();
  private final AtomicInteger connections = new AtomicInteger();

  HttpListener(Dispatcher dispatcher, InetAddress listen, ServerOptions settings) {
    InetSocketAddress address = new InetSocketAddress(listen, settings.httpPort);
    HttpRoutes routes = new HttpRoutes(dispatcher, vertx);
    // There is no idle timeout, since a server that closes first can cut off an update on its way.
    HttpServerOptions options =
        new HttpServerOptions()
            .setHttp2ClearTextEnabled(false)
            .setTcpKeepAlive(true)
            .setHandle100ContinueAutomatically(true);
    if (settings.identity != null) {
      options.setSsl(true).setKeyCertOptions(KeyCertOptions.wrap(settings.identity));
    }
    String host = address.getAddress().getHostAddress();
    SocketAddress socket =
        address.getPort() == 0
            ? SocketAddress.sharedRandomPort(1, host)
            : SocketAddress.inetSocketAddress(address.getPort(), host);
    Supplier<Deployable> loop =
        () ->
            context -> {
              HttpGuard guard =
                  new HttpGuard(context, routes, dispatcher, settings.token, connections);
              return vertx
                  .createHttpServer(options)
                  .connectionHandler(guard::connected)
                  // A client whose handshake fails sees that failure itself.
                  .exceptionHandler(unused -> {})
                  .requestHandler(guard::handle)
                  .listen(socket)
                  .onSuccess(server -> port.set(server.actualPort()));
            };
    try {
      vertx
          .deployVerticle(loop, new DeploymentOptions().setInstances(EVENT_LOOPS))
          .toCompletionStage()
          .toCompletableFuture()
          .join();
    } catch (CompletionException e) {
      close();
      throw SnbServer.cannotListen("HTTP", address, e);
    }
  }

  boolean hasClients() {
    return connections.get() > 0;
  }

  int port() {
    return port.get();
  }

  @Override
  public void close() {
    vertx.close().await();
  }
}
