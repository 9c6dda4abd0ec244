package io.snbkit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.ShortestPath;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A server on loopback that answers each connection with the input, and a transport that asks. */
final class HttpReplies {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final String PROTOBUF_BODY = "\b\7";
  private static final String BODY = "{\"shortestPathLength\":7}";
  private static final Set<Integer> PORTS = ConcurrentHashMap.newKeySet();

  private final ServerSocket listener;
  private final String transport;
  private volatile byte[] reply = new byte[0];

  private HttpReplies(String transport) throws IOException {
    this.transport = transport;
    listener = new ServerSocket(0, 1, LOOPBACK);
    PORTS.add(listener.getLocalPort());
  }

  static boolean listensAt(String host, int port) {
    return List.of(LOOPBACK.getHostName(), LOOPBACK.getHostAddress()).contains(host)
        && PORTS.contains(port);
  }

  static List<Parser> parsers(String transport) throws IOException {
    HttpReplies server = new HttpReplies(transport);
    Thread thread = new Thread(server::serve);
    thread.setDaemon(true);
    thread.start();
    return Stream.of(
            "HTTP/1.1 200 OK\r\nConnection: keep-alive\r\nContent-Length: 24\r\n\r\n" + BODY,
            "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n18;a=b\r\n"
                + BODY
                + "\r\n0\r\nTrailer: c\r\n\r\n",
            "HTTP/1.1 200 OK\r\nContent-Type: %1$s\r\nAccept-Post: %1$s;q=1\r\nContent-Length: 2\r\n\r\n%2$s"
                .formatted("application/x-protobuf", PROTOBUF_BODY),
            "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.0 200 OK\r\nContent-Type: text/json\r\n\r\n"
                + BODY)
        .map(example -> new Parser(example.getBytes(UTF_8), server::ask))
        .toList();
  }

  private void serve() {
    while (true) {
      try (Socket client = listener.accept()) {
        client.getOutputStream().write(reply);
        client.shutdownOutput();
        // To close with a request unread would reset the connection, and lose the reply.
        client.getInputStream().transferTo(OutputStream.nullOutputStream());
      } catch (IOException e) {
        // The client has hung up on what it got.
      }
    }
  }

  /** A reply can name any of the typed errors, so each of them counts as a refusal. */
  private void ask(byte[] input) {
    reply = input;
    try (Backend backend =
        Backends.open(
            "http://127.0.0.1:" + listener.getLocalPort(), Map.of("transport", transport))) {
      backend.execute(new ShortestPath(1, 2));
    } catch (SnbException e) {
      throw new InvalidArgumentException("refused", e);
    }
  }
}
