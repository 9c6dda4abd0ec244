package io.snbkit.http.internal;

import io.snbkit.protocol.http.Routes;
import io.snbkit.protocol.remote.client.ConnectionPool;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.Cancellation;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.net.ssl.SSLSocketFactory;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.http.message.BasicClassicHttpRequest;
import org.apache.hc.core5.http.message.BasicHeader;
import org.jspecify.annotations.Nullable;

/**
 * The transport {@code http-lean}: each calling thread writes to a socket and reads from it, with
 * no other thread involved. Nothing here can repeat a request.
 */
final class LeanTransport implements HttpTransport {
  private static final Header JSON = new BasicHeader("Content-Type", Routes.JSON);

  private final Endpoint endpoint;
  private final @Nullable SSLSocketFactory tls;
  private final String basePath;
  private final Header[] headers;
  private final ConnectionPool<LeanConnection> pool;

  LeanTransport(Endpoint endpoint) {
    this.endpoint = endpoint;
    Supplier<SSLSocketFactory> standard = () -> (SSLSocketFactory) SSLSocketFactory.getDefault();
    tls = endpoint.tls() ? endpoint.trust().map(HttpTransport::trusting).orElseGet(standard) : null;
    basePath = URI.create(URI.create(endpoint.address("http")).toASCIIString()).getRawPath();
    List<Header> fixed = new ArrayList<>();
    fixed.add(new BasicHeader("Host", endpoint.host() + ":" + endpoint.port()));
    HttpTransport.headers(endpoint)
        .forEach((name, value) -> fixed.add(new BasicHeader(name, value)));
    headers = fixed.toArray(Header[]::new);
    pool = new ConnectionPool<>(endpoint);
  }

  @Override
  public Answer call(String route, byte @Nullable [] json) throws IOException {
    LeanConnection idle = pool.take();
    LeanConnection connection = idle == null ? pool.add(LeanConnection.to(endpoint)) : idle;
    boolean sent = false;
    boolean answered = false;
    try (Cancellation.Registration unused = Cancellation.current().onRequest(connection::drop)) {
      if (idle == null) {
        connection.open(endpoint, tls);
      }
      sent = true;
      Answer answer = connection.exchange(request(route, json));
      answered = true;
      return answer;
    } catch (IOException e) {
      // If the server has gone, each idle connection would cost another call.
      if (connection.isUsable()) {
        pool.dropIdle();
      }
      IOException cause = pool.wasOverdue(connection) ? new SocketTimeoutException("timeout") : e;
      throw sent ? new Unanswered(cause) : cause;
    } finally {
      pool.release(connection, answered);
    }
  }

  private ClassicHttpRequest request(String route, byte @Nullable [] json) {
    String path = basePath.isEmpty() ? route : basePath + route;
    ClassicHttpRequest request =
        new BasicClassicHttpRequest(json == null ? "GET" : "POST", null, null, path);
    request.setHeaders(headers);
    if (json != null) {
      request.addHeader(JSON);
      request.addHeader("Content-Length", json.length);
      request.setEntity(new ByteArrayEntity(json, null));
    }
    return request;
  }

  @Override
  public void dropIdleConnections() {
    pool.dropIdle();
  }

  @Override
  public void close() {
    pool.close();
  }
}
