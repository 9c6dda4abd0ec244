package io.snbkit.http.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.Problem;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.protocol.http.Routes;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.protocol.remote.client.RemoteBackend;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.Operation;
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
  private volatile boolean closed;

  HttpBackend(Endpoint endpoint) {
    address = endpoint.address("http");
    transport =
        Transport.choose("http", endpoint.transport()) == Transport.HTTP_LEAN
            ? new LeanTransport(endpoint)
            : new OkHttpTransport(endpoint);
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    return post(
        Routes.of(operation.type()),
        Failures.Sent.of(operation.type()),
        JsonCodec.write(operation),
        json -> JsonCodec.reply(operation, json));
  }

  @Override
  protected <Q, R> R send(TransactionCall<Q, R> call, Q request) {
    return post(
        Routes.of(call),
        call.sent(request),
        RecordJson.write(request),
        json -> RecordJson.reply(call.reply(), json));
  }

  @Override
  public Presence probe(Update update) {
    return post(
        Routes.probe(update.type()),
        Failures.Sent.PROBE,
        JsonCodec.write(update),
        json -> RecordJson.reply(Presence.class, json));
  }

  @Override
  protected void reset() {
    TransactionCall.Empty empty = new TransactionCall.Empty();
    post(
        Routes.RESET,
        Failures.Sent.RESET,
        RecordJson.write(empty),
        json -> RecordJson.reply(empty.getClass(), json));
  }

  private <R> R post(String route, Failures.Sent sent, byte[] json, Function<byte[], R> decode) {
    if (json.length > Wire.MAX_REQUEST_BYTES) {
      throw Wire.requestTooLarge();
    }
    HttpTransport.Answer answer;
    try {
      answer = call(route, json);
      if (answer.status() == 200) {
        return decode.apply(answer.body());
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

  private HttpTransport.Answer call(String route, byte @Nullable [] json) throws IOException {
    if (closed) {
      throw new IOException("the backend is closed");
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("interrupted");
    }
    HttpTransport.Answer answer = transport.call(route, json);
    if (!wasClosedWhileIdle(answer)) {
      return answer;
    }
    // No server has read the request, so it is safe to send again. A new server may be listening.
    transport.dropIdleConnections();
    return transport.call(route, json);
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
