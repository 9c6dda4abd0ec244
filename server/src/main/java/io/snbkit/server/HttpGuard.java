package io.snbkit.server;

import io.snbkit.protocol.http.internal.Routes;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.internal.Token;
import io.vertx.core.Context;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Decides which connections and requests of one event loop reach the routes. */
final class HttpGuard {
  private final Context loop;
  private final HttpRoutes routes;
  private final Dispatcher dispatcher;
  private final Transfers transfers;
  private final @Nullable Token token;
  // The guards of all event loops share this count.
  private final AtomicInteger connections;
  // Until a connection has carried an accepted request, it has only the time of one transfer.
  private final Map<HttpConnection, Transfers.Transfer> strangers = new HashMap<>();

  HttpGuard(
      Context loop,
      HttpRoutes routes,
      Dispatcher dispatcher,
      Transfers transfers,
      @Nullable Token token,
      AtomicInteger connections) {
    this.loop = loop;
    this.routes = routes;
    this.dispatcher = dispatcher;
    this.transfers = transfers;
    this.token = token;
    this.connections = connections;
  }

  void connected(HttpConnection connection) {
    IdleCloseNotice.install(connection, dispatcher.gate);
    strangers.put(connection, transfers.begin(() -> HttpExchange.drop(connection)));
    connections.incrementAndGet();
    connection.closeHandler(
        unused -> {
          connections.decrementAndGet();
          forget(connection);
        });
    // A broken connection is its client's business, and must not fill the log.
    connection.exceptionHandler(unused -> {});
  }

  private void forget(HttpConnection connection) {
    Transfers.Transfer first = strangers.remove(connection);
    if (first != null) {
      first.end();
    }
  }

  void handle(HttpServerRequest request) {
    HttpExchange exchange = new HttpExchange(request, loop, dispatcher, transfers);
    exchange.whenClientKeepsUp(
        () -> {
          Optional<UnauthenticatedException> refusal = refusal(request);
          if (refusal.isEmpty()) {
            forget(request.connection());
          }
          if (refusal.isEmpty() || Routes.HEALTH.equals(request.path())) {
            routes.handle(request, exchange);
          } else {
            request.response().putHeader("WWW-Authenticate", "Bearer");
            exchange.refuse(refusal.get(), 401);
          }
        });
  }

  private Optional<UnauthenticatedException> refusal(HttpServerRequest request) {
    if (token != null) {
      return token.refusal(request.getHeader(HttpHeaders.AUTHORIZATION));
    }
    // Any page that is open in a browser can post to loopback, and always says that it is one.
    return request.headers().contains(HttpHeaders.ORIGIN)
        ? Optional.of(
            new UnauthenticatedException(
                "a server without a token refuses requests from web pages; leave out the Origin"
                    + " header, or give it a token"))
        : Optional.empty();
  }
}
