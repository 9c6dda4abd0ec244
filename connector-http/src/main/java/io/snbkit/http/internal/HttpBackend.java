package io.snbkit.http.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.protocol.http.internal.Problem;
import io.snbkit.protocol.http.internal.RecordJson;
import io.snbkit.protocol.http.internal.Routes;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.RemoteProvider;
import io.snbkit.sdk.internal.RemoteTransactions;
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.internal.Wire;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Transactions;
import java.io.IOException;
import java.net.Proxy;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.Response;
import okio.BufferedSource;

/** A backend behind {@code openapi.yaml}. Each calling thread blocks on a pooled connection. */
final class HttpBackend implements RemoteProvider.Server {
  private static final Duration DEFAULT_KEEP_ALIVE = Duration.ofSeconds(5);

  private final String address;
  private final OkHttpClient client;
  private final Headers headers;
  private final Map<OperationType, HttpUrl> urls = new EnumMap<>(OperationType.class);
  private volatile boolean closed;

  HttpBackend(Endpoint endpoint) {
    address = endpoint.address("http");
    for (OperationType type : OperationType.values()) {
      urls.put(type, HttpUrl.get(address + Routes.of(type)));
    }
    Headers.Builder fixed =
        new Headers.Builder().add("Accept-Encoding", "identity").add("User-Agent", "snbkit");
    endpoint.token().ifPresent(token -> fixed.add("Authorization", token.header()));
    headers = fixed.build();
    OkHttpClient.Builder builder =
        new OkHttpClient.Builder()
            .protocols(List.of(Protocol.HTTP_1_1))
            .proxy(Proxy.NO_PROXY)
            .socketFactory(new NoDelaySocketFactory())
            // Each of these would send a request again; OneShotBody stops the rest.
            .retryOnConnectionFailure(false)
            .followRedirects(false)
            .connectionPool(
                new ConnectionPool(
                    endpoint.maxIdleConnections(),
                    endpoint.keepAlive().orElse(DEFAULT_KEEP_ALIVE).toMillis(),
                    TimeUnit.MILLISECONDS))
            .connectTimeout(endpoint.connectTimeout())
            .readTimeout(endpoint.readTimeout())
            .writeTimeout(endpoint.readTimeout());
    endpoint.trust().ifPresent(trust -> builder.sslSocketFactory(trusting(trust), trust));
    client = builder.build();
  }

  private static SSLSocketFactory trusting(X509TrustManager trust) {
    try {
      SSLContext tls = SSLContext.getInstance("TLS");
      tls.init(null, new TrustManager[] {trust}, null);
      return tls.getSocketFactory();
    } catch (GeneralSecurityException e) {
      throw new InternalException("this JVM has no TLS: " + e, e);
    }
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    return post(
        requireNonNull(urls.get(operation.type())),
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
        HttpUrl.get(address + Routes.of(call)),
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
        HttpUrl.get(address + Routes.probe(update.type())),
        Failures.Sent.PROBE,
        JsonCodec.write(update),
        json -> RecordJson.reply(Presence.class, json));
  }

  @Override
  public void reset() {
    TransactionCall.Empty empty = new TransactionCall.Empty();
    post(
        HttpUrl.get(address + Routes.RESET),
        Failures.Sent.RESET,
        RecordJson.write(empty),
        json -> RecordJson.reply(empty.getClass(), json));
  }

  private <R> R post(HttpUrl url, Failures.Sent sent, byte[] json, Function<byte[], R> decode) {
    OneShotBody body = new OneShotBody(json);
    Answer answer;
    try {
      answer = call(new Request.Builder().url(url).post(body));
    } catch (IOException e) {
      throw body.wasStarted()
          ? Failures.unanswered(sent, address, e)
          : Failures.notSent(address, e);
    }
    if (answer.status() != 200) {
      throw Problem.read(
          url.toString(),
          answer.status(),
          answer.body(),
          (code, message) -> Failures.inDoubt(sent, code, message, null));
    }
    try {
      return decode.apply(answer.body());
    } catch (InvalidArgumentException e) {
      throw Failures.unreadable(sent, url.toString(), e);
    }
  }

  @Override
  public BackendInfo info() {
    String url = address + Routes.INFO;
    try {
      Answer answer = call(new Request.Builder().url(url));
      if (answer.status() != 200) {
        throw Problem.read(
            url, answer.status(), answer.body(), (code, message) -> code.exception(message, null));
      }
      return JsonCodec.info(answer.body());
    } catch (IOException e) {
      throw Failures.notSent(address, e);
    } catch (NotImplementedException e) {
      return BackendInfo.complete(address);
    } catch (InvalidArgumentException e) {
      throw new InternalException(
          "%s does not speak snbkit's protocol: %s".formatted(url, e.getMessage()), e);
    }
  }

  private Answer call(Request.Builder request) throws IOException {
    if (closed) {
      throw new IOException("the backend is closed");
    }
    Call call = client.newCall(request.headers(headers).build());
    try (Cancellation.Registration unused = Cancellation.current().onRequest(call::cancel);
        Response response = call.execute()) {
      BufferedSource body = response.body().source();
      if (body.request(Wire.MAX_REPLY_BYTES + 1L)) {
        throw new IOException(
            "the answer is over the limit of %s MiB".formatted(Wire.MAX_REPLY_BYTES >> 20));
      }
      return new Answer(response.code(), body.readByteArray());
    } catch (IOException e) {
      // If the server has gone, each idle connection would cost another call.
      if (!call.isCanceled()) {
        client.connectionPool().evictAll();
      }
      throw e;
    } finally {
      // A call that outlives close() must not leave its connection in the pool.
      if (closed) {
        close();
      }
    }
  }

  @Override
  public void close() {
    closed = true;
    client.connectionPool().evictAll();
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Answer(int status, byte[] body) {}
}
