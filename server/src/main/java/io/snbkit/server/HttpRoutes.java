package io.snbkit.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.http.BodyEncoding;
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
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Answers the paths of {@code openapi.yaml}. */
final class HttpRoutes {
  private record Route(
      HttpMethod method, boolean takesProtobuf, BiConsumer<byte[], HttpExchange> handler) {}

  private final Map<String, Route> routes = new HashMap<>();
  private final Dispatcher dispatcher;

  HttpRoutes(Dispatcher dispatcher, Executor scraper) {
    this.dispatcher = dispatcher;
    for (OperationType type : OperationType.values()) {
      routes.put(
          Routes.of(type),
          new Route(HttpMethod.POST, true, (body, exchange) -> execute(type, body, exchange)));
      if (type.kind() == OperationType.Kind.UPDATE) {
        post(
            Routes.probe(type),
            body -> JsonRequests.operation(type, body),
            RecordJson::write,
            dispatcher::probe);
      }
    }
    TransactionCall.ALL.forEach(this::transactionRoute);
    Function<byte[], Object> readEmpty =
        body -> JsonRequests.record(TransactionCall.Empty.class, body);
    post(Routes.RESET, readEmpty, JsonCodec::write, dispatcher::reset);
    get(Routes.INFO, exchange -> dispatcher.info(exchange.encoding(JsonCodec::write)));
    get(Routes.HEALTH, this::health);
    get(Routes.METRICS, exchange -> scraper.execute(() -> scrape(exchange)));
    byte[] openApi = Routes.openApi();
    get(Routes.OPENAPI, exchange -> exchange.send(200, "application/yaml", openApi));
  }

  private void execute(OperationType type, byte[] body, HttpExchange exchange) {
    BinaryMethod<Operation<?>, Object> binary = BinaryMethod.of(type);
    BodyEncoding sent = exchange.requestEncoding();
    BodyEncoding wanted = exchange.negotiate(sent);
    dispatcher.execute(
        type,
        () ->
            sent == BodyEncoding.PROTOBUF
                ? binary.readRequest(body)
                : JsonRequests.operation(type, body),
        exchange.encoding(wanted == BodyEncoding.PROTOBUF ? binary::writeReply : JsonCodec::write));
  }

  private void scrape(HttpExchange exchange) {
    try {
      exchange.send(200, Metrics.MEDIA_TYPE, dispatcher.metrics.scrape());
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      exchange.fail(Failures.asReported(e));
    }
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
    routes.put(path, new Route(HttpMethod.POST, false, answer));
  }

  private void get(String path, Consumer<HttpExchange> handler) {
    routes.put(
        path, new Route(HttpMethod.GET, false, (body, exchange) -> handler.accept(exchange)));
  }

  void handle(HttpExchange exchange) {
    Route route = routes.get(exchange.path());
    // HEAD is served as GET, and its answer then leaves the body out.
    HttpMethod method =
        exchange.method().equals(HttpMethod.HEAD) ? HttpMethod.GET : exchange.method();
    if (route == null) {
      String message =
          "there is nothing at %s; see %s"
              .formatted(Display.value(exchange.path()), Routes.OPENAPI);
      exchange.refuse(new NotImplementedException(message), 404);
    } else if (!route.method().equals(method)) {
      String allowed = route.method().equals(HttpMethod.GET) ? "GET, HEAD" : "POST";
      exchange.putHeader(HttpHeaderNames.ALLOW, allowed);
      exchange.refuse(
          new InvalidArgumentException(exchange.path() + " takes " + route.method()), 405);
    } else if (!route.takesProtobuf()
        && method.equals(HttpMethod.POST)
        && exchange.requestEncoding() == BodyEncoding.PROTOBUF) {
      exchange.refuse(new InvalidArgumentException(exchange.path() + " takes only JSON"), 415);
    } else {
      exchange.readBody(route.handler());
    }
  }
}
