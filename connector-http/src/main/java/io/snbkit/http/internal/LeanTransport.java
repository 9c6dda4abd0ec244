package io.snbkit.http.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.snbkit.protocol.http.BodyEncoding;
import io.snbkit.protocol.remote.client.ConnectionPool;
import io.snbkit.protocol.remote.client.Sockets;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.Cancellation;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The transport {@code http-lean}: each calling thread writes to a socket and reads from it, with
 * no other thread involved. Nothing here can repeat a request.
 */
final class LeanTransport implements HttpTransport {
  private final Sockets sockets;
  private final String basePath;
  private final String headers;
  private final Map<String, byte[]> jsonHeads = new ConcurrentHashMap<>();
  private final Map<String, byte[]> protobufHeads = new ConcurrentHashMap<>();
  private final ConnectionPool<LeanConnection> pool;

  LeanTransport(Endpoint endpoint) {
    sockets = new Sockets(endpoint);
    basePath = URI.create(URI.create(endpoint.address("http")).toASCIIString()).getRawPath();
    StringBuilder fixed = new StringBuilder();
    fixed.append("Host: ").append(endpoint.host()).append(':').append(endpoint.port());
    HttpTransport.headers(endpoint)
        .forEach((name, value) -> fixed.append("\r\n").append(name).append(": ").append(value));
    headers = fixed.append("\r\n").toString();
    pool = new ConnectionPool<>(endpoint);
  }

  @Override
  public Answer call(String route, @Nullable Payload payload) throws IOException {
    LeanConnection idle = pool.take();
    LeanConnection connection =
        idle == null ? pool.add(new LeanConnection(sockets.connect(DirectSocket::new))) : idle;
    boolean sent = false;
    boolean answered = false;
    try (Cancellation.Registration unused = Cancellation.current().onRequest(connection::drop)) {
      if (idle == null) {
        connection.open(sockets);
      }
      sent = true;
      Answer answer =
          payload == null
              ? connection.exchange(head("GET", route, "\r\n"), null)
              : connection.exchange(
                  postHead(route, payload.choose(connection.hasOffer())), payload.bytes());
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

  private byte[] postHead(String route, BodyEncoding encoding) {
    Map<String, byte[]> postHeads = encoding == BodyEncoding.JSON ? jsonHeads : protobufHeads;
    byte[] head = postHeads.get(route);
    if (head == null) {
      head = head("POST", route, "Content-Type: " + encoding.mediaType() + "\r\nContent-Length: ");
      postHeads.put(route, head);
    }
    return head;
  }

  private byte[] head(String method, String route, String end) {
    return (method + " " + basePath + route + " HTTP/1.1\r\n" + headers + end).getBytes(ISO_8859_1);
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
