package io.snbkit.http.internal;

import io.snbkit.protocol.remote.Wire;
import io.snbkit.protocol.remote.client.PooledConnection;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.DefaultConnectionReuseStrategy;
import org.apache.hc.core5.http.impl.io.DefaultBHttpClientConnection;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.http.protocol.HttpCoreContext;
import org.jspecify.annotations.Nullable;

/** One blocking keep-alive connection. Apache HttpCore writes and parses its HTTP. */
final class LeanConnection extends PooledConnection {
  private static final int BUFFER_BYTES = 16 << 10;
  private static final Http1Config LIMITS =
      Http1Config.custom()
          .setBufferSize(BUFFER_BYTES)
          // A body up to this size leaves in one packet with its headers.
          .setChunkSizeHint(BUFFER_BYTES)
          .setMaxLineLength(64 << 10)
          .setMaxHeaderCount(256)
          .build();

  private final Socket socket;
  private final DefaultBHttpClientConnection http = new DefaultBHttpClientConnection(LIMITS);
  private final HttpContext context = HttpCoreContext.create();

  private LeanConnection(Socket socket) {
    this.socket = socket;
  }

  /** Tries each address of the host, since {@code localhost} usually has two. */
  static LeanConnection to(Endpoint endpoint) throws IOException {
    IOException failure = new UnknownHostException(endpoint.host());
    for (InetAddress address : InetAddress.getAllByName(endpoint.host())) {
      Socket socket = new DirectSocket();
      try {
        socket.connect(
            new InetSocketAddress(address, endpoint.port()),
            (int) endpoint.connectTimeout().toMillis());
        return new LeanConnection(socket);
      } catch (IOException e) {
        socket.close();
        failure = e;
      }
    }
    throw failure;
  }

  /** Makes the TLS handshake, if any. This must precede the first exchange. */
  void open(Endpoint endpoint, @Nullable SSLSocketFactory tls) throws IOException {
    if (tls == null) {
      http.bind(socket);
      return;
    }
    SSLSocket secure = (SSLSocket) tls.createSocket(socket, endpoint.host(), endpoint.port(), true);
    SSLParameters parameters = secure.getSSLParameters();
    // Without this check, any trusted certificate would pass, whichever host it names.
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    secure.setSSLParameters(parameters);
    secure.startHandshake();
    http.bind(secure);
  }

  HttpTransport.Answer exchange(ClassicHttpRequest request) throws IOException {
    try {
      http.sendRequestHeader(request);
      http.sendRequestEntity(request);
      http.flush();
      ClassicHttpResponse response = finalResponse();
      byte[] body = body(response);
      if (!DefaultConnectionReuseStrategy.INSTANCE.keepAlive(request, response, context)) {
        drop();
      }
      return new HttpTransport.Answer(response.getCode(), body);
    } catch (NoHttpResponseException e) {
      throw new EOFException();
    } catch (HttpException | IllegalArgumentException e) {
      throw new IOException(
          "the answer is not HTTP, so perhaps the port speaks TLS or another protocol: "
              + Display.cut(Failures.reason(e)));
    }
  }

  private ClassicHttpResponse finalResponse() throws IOException, HttpException {
    while (true) {
      ClassicHttpResponse response = http.receiveResponseHeader();
      if (response == null) {
        throw new EOFException();
      }
      if (response.getCode() >= 200) {
        return response;
      }
    }
  }

  private byte[] body(ClassicHttpResponse response) throws IOException, HttpException {
    if (response.getCode() == 204 || response.getCode() == 304) {
      return new byte[0];
    }
    http.receiveResponseEntity(response);
    HttpEntity entity = response.getEntity();
    if (entity == null) {
      return new byte[0];
    }
    long length = entity.getContentLength();
    if (length <= Wire.MAX_REPLY_BYTES) {
      byte[] body =
          entity.getContent().readNBytes(length < 0 ? Wire.MAX_REPLY_BYTES + 1 : (int) length);
      if (body.length <= Wire.MAX_REPLY_BYTES) {
        return body;
      }
    }
    throw Wire.replyTooLarge();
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
