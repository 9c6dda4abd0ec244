package io.snbkit.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.protocol.http.internal.JsonRequests;
import io.snbkit.protocol.http.internal.Problem;
import io.snbkit.protocol.http.internal.RecordJson;
import io.snbkit.protocol.http.internal.Routes;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.operation.OperationType;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Answers the paths of {@code openapi.yaml}. */
final class HttpRoutes {
  private record Route(HttpMethod method, Consumer<HttpExchange> handler) {}

  private final Map<String, Route> routes = new HashMap<>();
  private final Dispatcher dispatcher;

  HttpRoutes(Dispatcher dispatcher, Vertx vertx) {
    this.dispatcher = dispatcher;
    for (OperationType type : OperationType.values()) {
      post(
          Routes.of(type),
          (body, exchange) ->
              dispatcher.execute(
                  type,
                  () -> JsonRequests.operation(type, body),
                  exchange.reply(JsonCodec::write)));
    }
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      post(
          Routes.probe(type),
          (body, exchange) ->
              dispatcher.probe(
                  () -> JsonRequests.operation(type, body), exchange.reply(RecordJson::write)));
    }
    TransactionCall.ALL.forEach(this::transactionRoute);
    post(
        Routes.RESET,
        (body, exchange) ->
            dispatcher.reset(
                () -> JsonRequests.record(TransactionCall.Empty.class, body),
                exchange.reply(JsonCodec::write)));
    get(Routes.INFO, exchange -> dispatcher.info(exchange.reply(JsonCodec::write)));
    get(Routes.HEALTH, this::health);
    get(
        Routes.METRICS,
        exchange ->
            vertx
                .executeBlocking(dispatcher.metrics::scrape)
                .onSuccess(text -> exchange.send(200, Metrics.mediaType(), text))
                .onFailure(failure -> exchange.send(Problem.of(Failures.asReported(failure)))));
    byte[] openApi = Routes.openApi();
    get(Routes.OPENAPI, exchange -> exchange.send(200, "application/yaml", openApi));
  }

  private void health(HttpExchange exchange) {
    dispatcher.health.check(
        illness ->
            illness.ifPresentOrElse(
                cause -> exchange.send(Problem.of(cause)),
                () -> exchange.send(200, "text/plain", "ok\n".getBytes(UTF_8))));
  }

  private <Q, R> void transactionRoute(TransactionCall<Q, R> call) {
    post(
        Routes.of(call),
        (body, exchange) ->
            dispatcher.transaction(
                call,
                () -> JsonRequests.record(call.request(), body),
                exchange.reply(RecordJson::write)));
  }

  private void post(String path, BiConsumer<byte[], HttpExchange> handler) {
    routes.put(
        path,
        new Route(
            HttpMethod.POST,
            exchange -> exchange.readBody(body -> handler.accept(body, exchange))));
  }

  private void get(String path, Consumer<HttpExchange> handler) {
    routes.put(
        path,
        new Route(
            HttpMethod.GET, exchange -> exchange.readBody(unused -> handler.accept(exchange))));
  }

  void handle(HttpServerRequest request, HttpExchange exchange) {
    Route route = routes.get(request.path());
    // Vert.x leaves the body out.
    HttpMethod method =
        request.method().equals(HttpMethod.HEAD) ? HttpMethod.GET : request.method();
    if (route == null) {
      exchange.refuse(
          new NotImplementedException(
              "there is nothing at %s; see %s"
                  .formatted(Display.value(request.path()), Routes.OPENAPI)),
          404);
    } else if (!route.method().equals(method)) {
      request
          .response()
          .putHeader(
              HttpHeaders.ALLOW, route.method().equals(HttpMethod.GET) ? "GET, HEAD" : "POST");
      exchange.refuse(
          new InvalidArgumentException("%s takes %s".formatted(request.path(), route.method())),
          405);
    } else {
      route.handler().accept(exchange);
    }
  }
}
