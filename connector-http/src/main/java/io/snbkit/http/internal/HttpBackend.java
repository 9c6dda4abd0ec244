package io.snbkit.http.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.protocol.http.internal.Problem;
import io.snbkit.protocol.http.internal.RecordJson;
import io.snbkit.protocol.http.internal.Routes;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.Instances;
import io.snbkit.sdk.internal.RemoteProvider;
import io.snbkit.sdk.internal.RemoteTransactions;
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.internal.Transport;
import io.snbkit.sdk.internal.Wire;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Transactions;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A backend behind {@code openapi.yaml}. Each calling thread blocks on a connection. */
final class HttpBackend implements RemoteProvider.Server {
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
  public Optional<Transactions> transactions() {
    return Optional.of(new RemoteTransactions(this::send));
  }

  private <Q, R> R send(TransactionCall<Q, R> call, Q request) {
    return post(
        Routes.of(call),
        call.sent(request),
        RecordJson.write(request),
        json -> RecordJson.reply(call.reply(), json));
  }

  @Override
  public Optional<UpdateProbe> updateProbe() {
    return Optional.of(this::probe);
  }

  private Presence probe(Update update) {
    return post(
        Routes.probe(update.type()),
        Failures.Sent.PROBE,
        JsonCodec.write(update),
        json -> RecordJson.reply(Presence.class, json));
  }

  @Override
  public void reset() {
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
    } catch (HttpTransport.Unanswered e) {
      throw Failures.unanswered(sent, address, e);
    } catch (IOException e) {
      throw Failures.notSent(address, e);
    } catch (InvalidArgumentException e) {
      throw Failures.unreadable(sent, address + route, e);
    }
    if (answer.status() != 200) {
      throw Problem.read(
          address + route,
          answer.status(),
          answer.body(),
          (code, message) -> Failures.inDoubt(sent, code, message, null));
    }
    try {
      return decode.apply(answer.body());
    } catch (InvalidArgumentException e) {
      throw Failures.unreadable(sent, address + route, e);
    }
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
      return Instances.orAt(JsonCodec.info(answer.body()), address);
    } catch (IOException e) {
      throw Failures.notSent(address, e);
    } catch (NotImplementedException e) {
      return Instances.orAt(BackendInfo.complete(address), address);
    } catch (InvalidArgumentException e) {
      throw new InternalException(
          "%s does not speak snbkit's protocol: %s".formatted(url, e.getMessage()), e);
    }
  }

  private HttpTransport.Answer call(String route, byte @Nullable [] json) throws IOException {
    if (closed) {
      throw new IOException("the backend is closed");
    }
    HttpTransport.Answer answer = transport.call(route, json);
    if (!wasClosedWhileIdle(answer)) {
      return answer;
    }
    // No server has read the request. Another may be listening by now, or none.
    transport.dropIdleConnections();
    return transport.call(route, json);
  }

  private static boolean wasClosedWhileIdle(HttpTransport.Answer answer) {
    return answer.status() == HttpURLConnection.HTTP_CLIENT_TIMEOUT
        && new String(answer.body(), UTF_8).contains(Failures.CLOSED_WHILE_IDLE);
  }

  @Override
  public void close() {
    closed = true;
    transport.close();
  }
}
