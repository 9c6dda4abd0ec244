package io.snbkit.protocol.remote.client;

import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.InternalException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** Opens blocking sockets to one server. They share their TLS sessions. */
public final class Sockets {
  /** Makes a socket that is not connected yet. */
  public interface Opener {
    Socket open() throws IOException;
  }

  private final Endpoint endpoint;
  private final @Nullable SSLSocketFactory tls;

  public Sockets(Endpoint endpoint) {
    this.endpoint = endpoint;
    tls =
        endpoint.tls()
            ? endpoint
                .trust()
                .map(Sockets::trusting)
                .orElseGet(() -> (SSLSocketFactory) SSLSocketFactory.getDefault())
            : null;
  }

  public static SSLSocketFactory trusting(X509TrustManager trust) {
    try {
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, new TrustManager[] {trust}, null);
      return context.getSocketFactory();
    } catch (GeneralSecurityException e) {
      throw new InternalException("this JVM has no TLS: " + e, e);
    }
  }

  /** Tries each address of the host, since {@code localhost} usually has two. */
  public Socket connect(Opener opener) throws IOException {
    IOException failure = new UnknownHostException(endpoint.host());
    for (InetAddress address : InetAddress.getAllByName(endpoint.host())) {
      Socket socket = opener.open();
      try {
        socket.connect(
            new InetSocketAddress(address, endpoint.port()),
            (int) endpoint.connectTimeout().toMillis());
        return socket;
      } catch (IOException e) {
        socket.close();
        failure = e;
      }
    }
    throw failure;
  }

  /** Makes the TLS handshake and offers the protocols in it. Without TLS, returns the socket. */
  public Socket secure(Socket socket, String... protocols) throws IOException {
    if (tls == null) {
      return socket;
    }
    SSLSocket secure = (SSLSocket) tls.createSocket(socket, endpoint.host(), endpoint.port(), true);
    SSLParameters parameters = secure.getSSLParameters();
    // Without this check, any trusted certificate would pass, whichever host it names.
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    parameters.setApplicationProtocols(protocols);
    secure.setSSLParameters(parameters);
    secure.startHandshake();
    return secure;
  }
}
