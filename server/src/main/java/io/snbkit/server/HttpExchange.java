package io.snbkit.server;

import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.Problem;
import io.snbkit.protocol.http.Routes;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.vertx.core.Context;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.net.impl.ConnectionBase;
import java.util.function.Consumer;

/** One HTTP request and its answer. Only the methods that answer may run off the event loop. */
final class HttpExchange implements Reply<byte[]> {
  private final HttpServerRequest request;
  private final HttpServerResponse response;
  private final TransferBudget.Transfer transfer;
  private final Dispatcher dispatcher;
  private Runnable onAbandoned = () -> {};
  private volatile boolean answered;

  HttpExchange(HttpServerRequest request, Context loop, Dispatcher dispatcher) {
    this.request = request;
    this.dispatcher = dispatcher;
    response = request.response();
    transfer = dispatcher.transfers.begin(() -> loop.runOnContext(unused -> expire()));
    response.closeHandler(
        unused -> {
          transfer.end();
          if (!answered) {
            onAbandoned.run();
          }
        });
  }

  /** Closes at once. Vert.x's own close would wait for the client to take what has been written. */
  @SuppressWarnings("FutureReturnValueIgnored") // Nothing can be done about a failure to close.
  static void drop(HttpConnection connection) {
    ((ConnectionBase) connection).channelHandlerContext().pipeline().firstContext().close();
  }

  private void expire() {
    if (transfer.isOverdue()) {
      if (!answered) {
        response.putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        refuse(dispatcher.transfers.tooSlow(), 408);
      }
      drop(request.connection());
    }
  }

  /** Holds back a client that sends further requests without taking the answers. */
  void whenClientKeepsUp(Runnable action) {
    if (!response.writeQueueFull()) {
      action.run();
      return;
    }
    request.pause();
    response.drainHandler(
        unused -> {
          response.drainHandler(null);
          action.run();
          request.resume();
        });
  }

  void readBody(Consumer<byte[]> handler) {
    Buffer body = Buffer.buffer();
    request.handler(
        chunk ->
            transfer
                .grow(chunk.length())
                .ifPresentOrElse(
                    refusal -> refuse(refusal, refusal instanceof UnavailableException ? 503 : 413),
                    () -> body.appendBuffer(chunk)));
    request.endHandler(
        end -> {
          transfer.received();
          request.handler(null).endHandler(null);
          handler.accept(body.getBytes());
        });
  }

  /** Refuses, and reads away the rest of the body, so that a sending client gets the answer. */
  void refuse(SnbException refusal, int status) {
    if (!request.isEnded()) {
      request.handler(null).endHandler(null);
    }
    dispatcher.metrics.countRefusal(refusal);
    send(Problem.of(refusal, status));
  }

  private void send(Problem problem) {
    send(problem.status(), Routes.PROBLEM_JSON, JsonCodec.write(problem));
  }

  void send(int status, String mediaType, byte[] body) {
    answered = true;
    transfer.answering();
    if (dispatcher.admission.isStopping()) {
      response.putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
    }
    response
        .setStatusCode(status)
        .putHeader(HttpHeaders.CONTENT_TYPE, mediaType)
        .end(Buffer.buffer(body))
        .onComplete(written -> transfer.end());
  }

  @Override
  public void succeed(byte[] json) {
    send(200, Routes.JSON, json);
  }

  @Override
  public void fail(SnbException failure) {
    send(Problem.of(failure));
  }

  @Override
  public void onAbandoned(Runnable action) {
    onAbandoned = action;
  }
}
