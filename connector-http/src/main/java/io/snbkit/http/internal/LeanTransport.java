package io.snbkit.http.internal;

import io.snbkit.protocol.http.internal.Routes;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.Lines;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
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
  private final Lines<LeanConnection> lines;

  LeanTransport(Endpoint endpoint) {
    this.endpoint = endpoint;
    tls =
        endpoint.tls()
            ? endpoint
                .trust()
                .map(HttpTransport::trusting)
                .orElseGet(() -> (SSLSocketFactory) SSLSocketFactory.getDefault())
            : null;
    basePath = URI.create(URI.create(endpoint.address("http")).toASCIIString()).getRawPath();
    List<Header> fixed = new ArrayList<>();
    fixed.add(new BasicHeader("Host", endpoint.host() + ":" + endpoint.port()));
    HttpTransport.headers(endpoint)
        .forEach((name, value) -> fixed.add(new BasicHeader(name, value)));
    headers = fixed.toArray(Header[]::new);
    lines = new Lines<>(endpoint);
  }

  @Override
  public Answer call(String route, byte @Nullable [] json) throws IOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("interrupted");
    }
    LeanConnection idle = lines.take();
    LeanConnection line = idle == null ? lines.add(LeanConnection.to(endpoint)) : idle;
    boolean sent = false;
    boolean answered = false;
    try (Cancellation.Registration unused = Cancellation.current().onRequest(line::drop)) {
      if (idle == null) {
        line.open(endpoint, tls);
      }
      sent = true;
      Answer answer = line.exchange(request(route, json));
      answered = true;
      return answer;
    } catch (IOException e) {
      // If the server has gone, each idle connection would cost another call.
      if (line.isUsable()) {
        lines.dropIdle();
      }
      IOException cause = lines.wasOverdue(line) ? new SocketTimeoutException("timeout") : e;
      throw sent ? new Unanswered(cause) : cause;
    } finally {
      lines.release(line, answered);
    }
  }

  private ClassicHttpRequest request(String route, byte @Nullable [] json) {
    ClassicHttpRequest request =
        new BasicClassicHttpRequest(
            json == null ? "GET" : "POST",
            null,
            null,
            basePath.isEmpty() ? route : basePath + route);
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
    lines.dropIdle();
  }

  @Override
  public void close() {
    lines.close();
  }
}
