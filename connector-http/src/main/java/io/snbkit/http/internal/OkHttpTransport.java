package io.snbkit.http.internal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.snbkit.protocol.http.BodyEncoding;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.protocol.remote.client.Sockets;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.Proxy;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import okhttp3.Call;
import okhttp3.Connection;
import okhttp3.ConnectionPool;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.ResponseBody;
import org.jspecify.annotations.Nullable;

/** The default transport: OkHttp, with everything turned off that could repeat a request. */
final class OkHttpTransport implements HttpTransport {
  private static final int SWITCHING_PROTOCOLS = 101;

  private final String address;
  private final OkHttpClient client;
  private final Headers headers;
  private final Map<String, HttpUrl> urls = new ConcurrentHashMap<>();
  // These are the connections whose last answer has offered protobuf.
  private final Set<Connection> offering =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
  private volatile boolean closed;

  OkHttpTransport(Endpoint endpoint) {
    address = endpoint.address("http");
    if (HttpUrl.parse(address) == null) {
      throw new InvalidArgumentException(
          "OkHttp does not take the host of '%s'; shorten a name that is too long, or add ?transport=http-lean for an IPv6 zone"
              .formatted(Secrets.url(address)));
    }
    headers = Headers.of(HttpTransport.headers(endpoint));
    OkHttpClient.Builder builder =
        new OkHttpClient.Builder()
            .protocols(List.of(Protocol.HTTP_1_1))
            .proxy(Proxy.NO_PROXY)
            .socketFactory(new DirectSocket.Factory())
            .addNetworkInterceptor(this::exchange)
            // Each of these would send a request again; OneShotBody stops the rest.
            .retryOnConnectionFailure(false)
            .followRedirects(false)
            .connectionPool(
                new ConnectionPool(
                    endpoint.maxIdleConnections(),
                    endpoint.idleTime().toMillis(),
                    TimeUnit.MILLISECONDS))
            .connectTimeout(endpoint.connectTimeout())
            .readTimeout(endpoint.readTimeout())
            .writeTimeout(endpoint.readTimeout());
    endpoint.trust().ifPresent(trust -> builder.sslSocketFactory(Sockets.trusting(trust), trust));
    client = builder.build();
  }

  @Override
  public Answer call(String route, @Nullable Payload payload) throws IOException {
    Request.Builder request =
        new Request.Builder()
            .url(urls.computeIfAbsent(route, unused -> HttpUrl.get(address + route)))
            .headers(headers);
    if (payload == null) {
      return send(request.build());
    }
    OneShotBody body = new OneShotBody(payload);
    try {
      return send(request.post(body).build());
    } catch (IOException e) {
      throw body.wasStarted() ? new Unanswered(e) : e;
    }
  }

  private Answer send(Request request) throws IOException {
    Call call = client.newCall(request);
    try (Cancellation.Registration unused = Cancellation.current().onRequest(call::cancel);
        Response response = execute(call)) {
      return new Answer(
          response.code(),
          response.body().source().readByteArray(),
          BodyEncoding.of(response.header("Content-Type")),
          offersProtobuf(response));
    } catch (IOException e) {
      // If the server has gone, each idle connection would cost another call.
      if (!call.isCanceled()) {
        client.connectionPool().evictAll();
      }
      throw e;
    } catch (IllegalArgumentException | IllegalStateException e) {
      // OkHttp's own checks refuse some answers in this way, such as one with a negative status.
      throw new IOException("the answer is not valid HTTP: " + Display.cut(Failures.reason(e)), e);
    } finally {
      // A call that outlives close() must not leave its connection in the pool.
      if (closed) {
        close();
      }
    }
  }

  /** Catches the InterruptedException that OkHttp, written in Kotlin, throws undeclared. */
  private static Response execute(Call call) throws IOException {
    try {
      return call.execute();
    } catch (Exception e) {
      if (e instanceof InterruptedException) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("interrupted");
      }
      throw e;
    }
  }

  /**
   * Buffers the answer while this call still holds the connection, and closes a connection that the
   * server is ending. OkHttp would keep that connection, and count on a retry for the next call.
   */
  private Response exchange(Interceptor.Chain chain) throws IOException {
    Connection connection = requireNonNull(chain.connection());
    Request request = chain.request();
    boolean offered = offering.remove(connection);
    Response response =
        chain.proceed(
            request.body() instanceof OneShotBody post
                ? post.describedIn(request, offered)
                : request);
    // This comes before the body is read, after which another call may take the connection.
    if (offersProtobuf(response)) {
      offering.add(connection);
    }
    ResponseBody body = response.body();
    if (body.contentLength() > Wire.MAX_REPLY_BYTES
        || body.source().request(Wire.MAX_REPLY_BYTES + 1L)) {
      throw Wire.replyTooLarge();
    }
    if (endsConnection(response)) {
      connection.socket().close();
    }
    return response;
  }

  private static boolean offersProtobuf(Response response) {
    return BodyEncoding.offersProtobuf(response.header(BodyEncoding.OFFER_HEADER));
  }

  private static boolean endsConnection(Response response) {
    String options = requireNonNullElse(response.header("Connection"), "").toLowerCase(Locale.ROOT);
    return response.protocol() == Protocol.HTTP_1_0
        ? !options.contains("keep-alive")
        : options.contains("close") || response.code() == SWITCHING_PROTOCOLS;
  }

  @Override
  public void dropIdleConnections() {
    client.connectionPool().evictAll();
  }

  @Override
  public void close() {
    closed = true;
    client.connectionPool().evictAll();
  }
}
