package io.snbkit.http.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.http.BodyEncoding;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.Problem;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.protocol.http.Routes;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.client.RemoteBackend;
import io.snbkit.protocol.remote.endpoint.EncodingChoice;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.HttpURLConnection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A backend behind {@code openapi.yaml}. Each calling thread blocks on a connection. */
final class HttpBackend extends RemoteBackend {
  private final String address;
  private final HttpTransport transport;
  private final EncodingChoice encoding;
  private volatile boolean closed;

  HttpBackend(Endpoint endpoint) {
    address = endpoint.address("http");
    encoding = endpoint.encoding();
    transport =
        Transport.choose("http", endpoint.transport()) == Transport.HTTP_LEAN
            ? new LeanTransport(endpoint)
            : new OkHttpTransport(endpoint);
  }

  @Override
  @SuppressWarnings("unchecked") // The method of an operation's type reads that type's result.
  public <R> R execute(Operation<R> operation) {
    OperationType type = operation.type();
    return post(
        Routes.of(type),
        Failures.Sent.of(type),
        Payload.of(operation, encoding),
        answer ->
            answer.encoding() == BodyEncoding.PROTOBUF
                ? (R) BinaryMethod.of(type).readReply(answer.body())
                : JsonCodec.reply(operation, answer.body()));
  }

  @Override
  protected <Q, R> R send(TransactionCall<Q, R> call, Q request) {
    return postJson(Routes.of(call), call.sent(request), RecordJson.write(request), call.reply());
  }

  @Override
  public Presence probe(Update update) {
    return postJson(
        Routes.probe(update.type()), Failures.Sent.PROBE, JsonCodec.write(update), Presence.class);
  }

  @Override
  protected void reset() {
    TransactionCall.Empty empty = new TransactionCall.Empty();
    postJson(Routes.RESET, Failures.Sent.RESET, RecordJson.write(empty), empty.getClass());
  }

  private <R> R postJson(String route, Failures.Sent sent, byte[] json, Class<R> reply) {
    return post(route, sent, Payload.json(json), answer -> RecordJson.reply(reply, answer.body()));
  }

  private <R> R post(
      String route, Failures.Sent sent, Payload payload, Function<HttpTransport.Answer, R> decode) {
    HttpTransport.Answer answer;
    try {
      answer = call(route, payload);
      if (refusesTheEncoding(answer, sent) && payload.fallBackToJson()) {
        answer = call(route, payload);
      }
      if (answer.status() == 200) {
        return decode.apply(answer);
      }
    } catch (HttpTransport.Unanswered e) {
      throw Failures.unanswered(sent, address, e);
    } catch (IOException e) {
      throw Failures.notSent(address, e);
    } catch (InvalidArgumentException e) {
      throw Failures.unreadable(sent, address + route, e);
    }
    throw Problem.read(
        address + route,
        answer.status(),
        answer.body(),
        (code, message) -> Failures.inDoubt(sent, code, message, null));
  }

  /**
   * Behind a proxy, a connection can outlive the server that has offered protobuf. Status 415 says
   * that the body was not read. Many servers say 400 or 422 instead, which is enough for a read.
   */
  private static boolean refusesTheEncoding(HttpTransport.Answer answer, Failures.Sent sent) {
    int status = answer.status();
    return !answer.offersProtobuf()
        && (status == 415 || (!sent.mayWrite() && (status == 400 || status == 422)));
  }

  @Override
  public BackendInfo info() {
    String url = address + Routes.INFO;
    try {
      HttpTransport.Answer answer = call(Routes.INFO, null);
      if (answer.status() != 200) {
        throw Problem.read(
            url, answer.status(), answer.body(), (code, message) -> code.exception(message, null));
      }
      return InstanceIds.orAt(JsonCodec.info(answer.body()), address);
    } catch (IOException e) {
      throw Failures.notSent(address, e);
    } catch (NotImplementedException e) {
      return InstanceIds.orAt(BackendInfo.complete(address), address);
    } catch (InvalidArgumentException e) {
      throw new InternalException(
          "%s does not speak snbkit's protocol: %s".formatted(url, e.getMessage()), e);
    }
  }

  private HttpTransport.Answer call(String route, @Nullable Payload payload) throws IOException {
    if (closed) {
      throw new IOException("the backend is closed");
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("interrupted");
    }
    HttpTransport.Answer answer = transport.call(route, payload);
    if (!wasClosedWhileIdle(answer)) {
      return answer;
    }
    // No server has read the request, so it is safe to send again. A new server may be listening.
    transport.dropIdleConnections();
    return transport.call(route, payload);
  }

  private static boolean wasClosedWhileIdle(HttpTransport.Answer answer) {
    return answer.status() == HttpURLConnection.HTTP_CLIENT_TIMEOUT
        && new String(answer.body(), UTF_8).contains(Problem.CLOSED_WHILE_IDLE);
  }

  @Override
  public void close() {
    closed = true;
    transport.close();
  }
}
