package io.snbkit.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.protocol.http.internal.Problem;
import io.snbkit.protocol.http.internal.RecordJson;
import io.snbkit.protocol.http.internal.Routes;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.internal.Wire;
import io.snbkit.sdk.operation.OperationType;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Answers the paths of {@code openapi.yaml}. */
final class HttpRoutes {
  private record Route(HttpMethod method, Consumer<HttpServerRequest> handler) {}

  private final Map<String, Route> routes = new HashMap<>();
  private final Dispatcher dispatcher;

  HttpRoutes(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
    for (OperationType type : OperationType.values()) {
      post(
          Routes.of(type),
          (body, response) ->
              dispatcher.execute(
                  type,
                  () -> JsonCodec.operation(type, JsonCodec.tree(body)),
                  new JsonReply<>(response, JsonCodec::write)));
    }
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      post(
          Routes.probe(type),
          (body, response) ->
              dispatcher.probe(
                  () -> JsonCodec.operation(type, JsonCodec.tree(body)),
                  new JsonReply<>(response, RecordJson::write)));
    }
    TransactionCall.ALL.forEach(this::transactionRoute);
    routes.put(
        Routes.INFO,
        new Route(
            HttpMethod.GET,
            request -> dispatcher.info(new JsonReply<>(request.response(), JsonCodec::write))));
    fixed(Routes.HEALTH, "text/plain", "ok\n".getBytes(UTF_8));
    fixed(Routes.OPENAPI, "application/yaml", Routes.openApi());
  }

  private <Q, R> void transactionRoute(TransactionCall<Q, R> call) {
    post(
        Routes.of(call),
        (body, response) ->
            dispatcher.transaction(
                call,
                () -> RecordJson.read(call.request(), body),
                new JsonReply<>(response, RecordJson::write)));
  }

  private void post(String path, BiConsumer<byte[], HttpServerResponse> handler) {
    routes.put(path, new Route(HttpMethod.POST, request -> readBody(request, handler)));
  }

  private void fixed(String path, String mediaType, byte[] body) {
    routes.put(
        path, new Route(HttpMethod.GET, request -> send(request.response(), 200, mediaType, body)));
  }

  void handle(HttpServerRequest request) {
    Route route = routes.get(request.path());
    if (route == null) {
      send(
          request.response(),
          Problem.of(
              new NotImplementedException(
                  "there is nothing at %s; see %s"
                      .formatted(Display.value(request.path()), Routes.OPENAPI)),
              404));
    } else if (!route.method().equals(request.method())) {
      request.response().putHeader(HttpHeaders.ALLOW, route.method().name());
      send(
          request.response(),
          Problem.of(
              new InvalidArgumentException("%s takes %s".formatted(request.path(), route.method())),
              405));
    } else {
      route.handler().accept(request);
    }
  }

  private static void readBody(
      HttpServerRequest request, BiConsumer<byte[], HttpServerResponse> handler) {
    HttpServerResponse response = request.response();
    Buffer body = Buffer.buffer();
    request.handler(
        chunk -> {
          if (body.length() + chunk.length() <= Wire.MAX_REQUEST_BYTES) {
            body.appendBuffer(chunk);
          } else {
            // The rest is read and dropped, so that a client that is still sending gets the answer.
            request.handler(null).endHandler(null);
            send(response, Problem.of(Wire.requestTooLarge(), 413));
          }
        });
    request.endHandler(end -> handler.accept(body.getBytes(), response));
  }

  private static void send(HttpServerResponse response, Problem problem) {
    send(response, problem.status(), Routes.PROBLEM_JSON, JsonCodec.write(problem));
  }

  private static void send(HttpServerResponse response, int status, String mediaType, byte[] body) {
    response
        .setStatusCode(status)
        .putHeader(HttpHeaders.CONTENT_TYPE, mediaType)
        .end(Buffer.buffer(body));
  }

  private record JsonReply<T>(HttpServerResponse response, Function<Object, byte[]> encode)
      implements Dispatcher.Reply<T> {
    @Override
    public void succeed(T result) {
      send(response, 200, Routes.JSON, encode.apply(result));
    }

    @Override
    public void fail(SnbException failure) {
      send(response, Problem.of(failure));
    }
  }
}
