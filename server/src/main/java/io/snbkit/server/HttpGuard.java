package io.snbkit.server;

import io.snbkit.protocol.http.Routes;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.sdk.UnauthenticatedException;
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
  private final @Nullable Token token;
  // The guards of all event loops share this count.
  private final AtomicInteger connections;
  // A connection is dropped unless it carries an accepted request within one transfer timeout.
  private final Map<HttpConnection, TransferBudget.Transfer> firstRequests = new HashMap<>();

  HttpGuard(
      Context loop,
      HttpRoutes routes,
      Dispatcher dispatcher,
      @Nullable Token token,
      AtomicInteger connections) {
    this.loop = loop;
    this.routes = routes;
    this.dispatcher = dispatcher;
    this.token = token;
    this.connections = connections;
  }

  void connected(HttpConnection connection) {
    IdleCloseNotice.install(connection, dispatcher.admission);
    firstRequests.put(connection, dispatcher.transfers.begin(() -> HttpExchange.drop(connection)));
    connections.incrementAndGet();
    connection.closeHandler(
        unused -> {
          connections.decrementAndGet();
          stopTimingFirstRequest(connection);
        });
    // A broken connection is its client's business, and must not fill the log.
    connection.exceptionHandler(unused -> {});
  }

  private void stopTimingFirstRequest(HttpConnection connection) {
    TransferBudget.Transfer first = firstRequests.remove(connection);
    if (first != null) {
      first.end();
    }
  }

  void handle(HttpServerRequest request) {
    HttpExchange exchange = new HttpExchange(request, loop, dispatcher);
    exchange.whenClientKeepsUp(
        () -> {
          Optional<UnauthenticatedException> refusal = refusal(request);
          if (refusal.isEmpty()) {
            stopTimingFirstRequest(request.connection());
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
    // Any page that is open in a browser can post to loopback, but always sends an Origin header.
    return request.headers().contains(HttpHeaders.ORIGIN)
        ? Optional.of(
            new UnauthenticatedException(
                "a server without a token refuses requests from web pages; leave out the Origin"
                    + " header, or give it a token"))
        : Optional.empty();
  }
}
