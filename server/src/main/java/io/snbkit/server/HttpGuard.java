package io.snbkit.server;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.snbkit.protocol.http.Routes;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.sdk.UnauthenticatedException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides which requests reach the routes. */
final class HttpGuard {
  private final HttpRoutes routes;
  private final @Nullable Token token;

  HttpGuard(HttpRoutes routes, @Nullable Token token) {
    this.routes = routes;
    this.token = token;
  }

  /** Returns whether the client may call the server. A health check is answered in either case. */
  boolean handle(HttpExchange exchange) {
    Optional<UnauthenticatedException> refusal = refusal(exchange);
    if (refusal.isEmpty() || Routes.HEALTH.equals(exchange.path())) {
      routes.handle(exchange);
    } else {
      exchange.putHeader("WWW-Authenticate", "Bearer");
      exchange.refuse(refusal.get(), 401);
    }
    return refusal.isEmpty();
  }

  private Optional<UnauthenticatedException> refusal(HttpExchange exchange) {
    if (token != null) {
      return token.refusal(exchange.header(HttpHeaderNames.AUTHORIZATION));
    }
    // Any page that is open in a browser can post to loopback, but always sends an Origin header.
    return exchange.header(HttpHeaderNames.ORIGIN) != null
        ? Optional.of(
            new UnauthenticatedException(
                "a server without a token refuses requests from web pages; leave out the Origin"
                    + " header, or give it a token"))
        : Optional.empty();
  }
}
