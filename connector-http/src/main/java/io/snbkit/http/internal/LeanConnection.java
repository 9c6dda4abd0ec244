package io.snbkit.http.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.snbkit.protocol.remote.client.PooledConnection;
import io.snbkit.protocol.remote.client.Sockets;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.net.Socket;
import org.jspecify.annotations.Nullable;

/** One blocking keep-alive connection. A usual call costs it one write and one read. */
final class LeanConnection extends PooledConnection {
  // A request up to this size leaves in one write.
  private static final int BUFFER_BYTES = 16 << 10;
  private static final byte[] HEAD_END = "\r\n\r\n".getBytes(US_ASCII);

  private final Socket socket;
  private OutputStream out = OutputStream.nullOutputStream();
  private AnswerInput in = new AnswerInput(InputStream.nullInputStream());
  private boolean offered;

  LeanConnection(Socket socket) {
    this.socket = socket;
  }

  /** Makes the TLS handshake, if any. This must precede the first exchange. */
  void open(Sockets sockets) throws IOException {
    Socket carrier = sockets.secure(socket);
    out = new BufferedOutputStream(carrier.getOutputStream(), BUFFER_BYTES);
    in = new AnswerInput(carrier.getInputStream());
  }

  /** Sends a request. If it has a body, {@code head} must end where the body's length belongs. */
  HttpTransport.Answer exchange(byte[] head, byte @Nullable [] body) throws IOException {
    out.write(head);
    if (body != null) {
      out.write(Integer.toString(body.length).getBytes(US_ASCII));
      out.write(HEAD_END);
      out.write(body);
    }
    out.flush();
    try {
      AnswerParser parser = new AnswerParser(in);
      HttpTransport.Answer answer = parser.read();
      offered = answer.offersProtobuf();
      if (!parser.keepsAlive()) {
        drop();
      }
      return answer;
    } catch (ProtocolException e) {
      throw new IOException(
          "the answer is not HTTP, so perhaps the port speaks TLS or another protocol: "
              + Display.cut(Failures.reason(e)));
    }
  }

  /** Tells whether the last answer has offered protobuf. */
  boolean hasOffer() {
    return offered;
  }

  @Override
  protected boolean isUsable() {
    return !socket.isClosed();
  }

  /** Closes the plain socket, since TLS would wait for a write that is stuck. */
  @Override
  protected void drop() {
    try {
      socket.close();
    } catch (IOException e) {
      // The socket is of no further use either way.
    }
  }
}
