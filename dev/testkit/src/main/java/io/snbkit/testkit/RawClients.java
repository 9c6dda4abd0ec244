package io.snbkit.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;

/** Clients of a local server that stop wherever a test wants them to. */
public final class RawClients {
  private static final int FRAME_BYTES = 16_384;
  private static final int DATA = 0;
  private static final int HEADERS = 1;
  private static final int SETTINGS = 4;
  private static final int ACK = 1;
  private static final int END_HEADERS = 4;

  private RawClients() {}

  public static Socket connect(String url) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), URI.create(url).getPort());
    socket.setSoTimeout(60_000);
    return socket;
  }

  public static Socket sending(String url, String text) throws IOException {
    Socket socket = connect(url);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  /** Announces one byte more than it sends. */
  public static Socket stalledHttp(String url, int bytes) throws IOException {
    return sending(
        url,
        "POST /v1/operations/IU4 HTTP/1.1\r\nHost: x\r\nContent-Length: %s\r\n\r\n%s"
            .formatted(bytes + 1, " ".repeat(bytes)));
  }

  /** The same in HTTP/2 frames, with no more bytes than the first flow-control window takes. */
  public static Socket stalledGrpc(String url, int frames) throws IOException {
    return stalledGrpc(url, "Interactive/AddForum", frames);
  }

  public static Socket stalledGrpc(String url, String method, int frames) throws IOException {
    Socket socket = sending(url, "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
    ByteArrayOutputStream headers = new ByteArrayOutputStream();
    for (String text :
        List.of(
            ":method",
            "POST",
            ":scheme",
            "http",
            ":path",
            "/snbkit.v1." + method,
            ":authority",
            "x",
            "content-type",
            "application/grpc",
            "te",
            "trailers")) {
      // HPACK's plainest form: a zero before each name, and a length before each text.
      if (text.matches(":.*|content-type|te")) {
        headers.write(0);
      }
      headers.write(text.length());
      headers.writeBytes(text.getBytes(UTF_8));
    }
    frame(socket, SETTINGS, 0, new byte[0]);
    frame(socket, SETTINGS, ACK, new byte[0]);
    frame(socket, HEADERS, END_HEADERS, headers.toByteArray());
    frame(socket, DATA, 0, ByteBuffer.allocate(5).putInt(1, frames * FRAME_BYTES + 1).array());
    for (int i = 0; i < frames; i++) {
      frame(socket, DATA, 0, new byte[FRAME_BYTES]);
    }
    return socket;
  }

  private static void frame(Socket socket, int type, int flags, byte[] payload) throws IOException {
    socket
        .getOutputStream()
        .write(
            ByteBuffer.allocate(9 + payload.length)
                .putInt(payload.length << 8 | type)
                .put((byte) flags)
                .putInt(type == SETTINGS ? 0 : 1)
                .put(payload)
                .array());
  }

  /** Ends the connection with a reset, as a client that has crashed does. */
  public static void vanish(Socket socket) throws IOException {
    socket.setSoLinger(true, 0);
    socket.close();
  }
}
