package io.snbkit.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.JsonRequests;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.protocol.http.Routes;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Answers the paths of {@code openapi.yaml}. */
final class HttpRoutes {
  private record Route(HttpMethod method, BiConsumer<byte[], HttpExchange> handler) {}

  private final Map<String, Route> routes = new HashMap<>();
  private final Dispatcher dispatcher;

  HttpRoutes(Dispatcher dispatcher, Vertx vertx) {
    this.dispatcher = dispatcher;
    for (OperationType type : OperationType.values()) {
      Function<byte[], Operation<?>> read = body -> JsonRequests.operation(type, body);
      post(
          Routes.of(type),
          read,
          JsonCodec::write,
          (decode, reply) -> dispatcher.execute(type, decode, reply));
      if (type.kind() == OperationType.Kind.UPDATE) {
        post(Routes.probe(type), read, RecordJson::write, dispatcher::probe);
      }
    }
    TransactionCall.ALL.forEach(this::transactionRoute);
    Function<byte[], Object> readEmpty =
        body -> JsonRequests.record(TransactionCall.Empty.class, body);
    post(Routes.RESET, readEmpty, JsonCodec::write, dispatcher::reset);
    get(Routes.INFO, exchange -> dispatcher.info(exchange.encoding(JsonCodec::write)));
    get(Routes.HEALTH, this::health);
    get(
        Routes.METRICS,
        exchange ->
            vertx
                .executeBlocking(dispatcher.metrics::scrape)
                .onSuccess(text -> exchange.send(200, Metrics.MEDIA_TYPE, text))
                .onFailure(failure -> exchange.fail(Failures.asReported(failure))));
    byte[] openApi = Routes.openApi();
    get(Routes.OPENAPI, exchange -> exchange.send(200, "application/yaml", openApi));
  }

  private void health(HttpExchange exchange) {
    dispatcher.health.check(
        failure ->
            failure.ifPresentOrElse(
                exchange::fail, () -> exchange.send(200, "text/plain", "ok\n".getBytes(UTF_8))));
  }

  private <Q, R> void transactionRoute(TransactionCall<Q, R> call) {
    post(
        Routes.of(call),
        body -> JsonRequests.record(call.request(), body),
        RecordJson::write,
        (Supplier<Q> decode, Reply<R> reply) -> dispatcher.transaction(call, decode, reply));
  }

  private <Q, R> void post(
      String path,
      Function<byte[], Q> read,
      Function<Object, byte[]> write,
      BiConsumer<Supplier<Q>, Reply<R>> handler) {
    BiConsumer<byte[], HttpExchange> answer =
        (body, exchange) -> handler.accept(() -> read.apply(body), exchange.encoding(write::apply));
    routes.put(path, new Route(HttpMethod.POST, answer));
  }

  private void get(String path, Consumer<HttpExchange> handler) {
    routes.put(path, new Route(HttpMethod.GET, (body, exchange) -> handler.accept(exchange)));
  }

  void handle(HttpServerRequest request, HttpExchange exchange) {
    Route route = routes.get(request.path());
    // HEAD is served as GET, since Vert.x leaves the body out of its answer.
    HttpMethod method =
        request.method().equals(HttpMethod.HEAD) ? HttpMethod.GET : request.method();
    if (route == null) {
      String message =
          "there is nothing at %s; see %s".formatted(Display.value(request.path()), Routes.OPENAPI);
      exchange.refuse(new NotImplementedException(message), 404);
    } else if (!route.method().equals(method)) {
      String allowed = route.method().equals(HttpMethod.GET) ? "GET, HEAD" : "POST";
      request.response().putHeader(HttpHeaders.ALLOW, allowed);
      exchange.refuse(
          new InvalidArgumentException(request.path() + " takes " + route.method()), 405);
    } else {
      exchange.readBody(body -> route.handler().accept(body, exchange));
    }
  }
}
