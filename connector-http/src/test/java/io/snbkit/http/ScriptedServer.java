package io.snbkit.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A real socket that answers requests from a script, and with a success once that runs out. */
final class ScriptedServer implements AutoCloseable {
  /** At the end of an answer: close the connection after it. */
  static final String THEN_CLOSE = "<close>";

  /** In a script: read the request, then close the connection without a word. */
  static final String DROP = THEN_CLOSE;

  final List<String> requests = new CopyOnWriteArrayList<>();
  final List<String> headers = new CopyOnWriteArrayList<>();
  final AtomicInteger connections = new AtomicInteger();

  final AtomicInteger ended = new AtomicInteger();
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final Queue<String> script = new ConcurrentLinkedQueue<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  ScriptedServer() throws IOException {
    threads.submit(
        () -> {
          while (true) {
            Socket socket = listener.accept();
            connections.incrementAndGet();
            threads.submit(() -> converse(socket));
          }
        });
  }

  static String answer(int status, String header, String body) {
    return "HTTP/1.1 "
        + status
        + " X\r\n"
        + (header.isEmpty() ? "" : header + "\r\n")
        + "Content-Length: "
        + body.length()
        + "\r\n\r\n"
        + body;
  }

  void answerNext(String answer) {
    script.add(answer);
  }

  String url() {
    return "http://127.0.0.1:" + listener.getLocalPort();
  }

  private Void converse(Socket socket) throws IOException {
    try (socket) {
      BufferedReader in =
          new BufferedReader(
              new InputStreamReader(socket.getInputStream(), StandardCharsets.ISO_8859_1));
      for (String first = in.readLine(); first != null; first = in.readLine()) {
        int length = 0;
        for (String header = in.readLine(); !header.isEmpty(); header = in.readLine()) {
          headers.add(header);
          length =
              header.startsWith("Content-Length: ")
                  ? Integer.parseInt(header.split(" ")[1])
                  : length;
        }
        in.skip(length);
        requests.add(first);
        String answer = Objects.requireNonNullElse(script.poll(), answer(200, "", "{}"));
        socket.getOutputStream().write(answer.replace(THEN_CLOSE, "").getBytes(UTF_8));
        if (answer.endsWith(THEN_CLOSE)) {
          break;
        }
      }
    } finally {
      ended.incrementAndGet();
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    threads.shutdownNow();
  }
}
