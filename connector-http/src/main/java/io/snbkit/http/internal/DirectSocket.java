package io.snbkit.http.internal;

import java.net.InetAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketException;
import javax.net.SocketFactory;

/** The socket of both transports. It never goes through a proxy. */
final class DirectSocket extends Socket {
  DirectSocket() throws SocketException {
    super(Proxy.NO_PROXY);
    // Nagle's algorithm holds back the end of a request that spans packets.
    setTcpNoDelay(true);
  }

  /**
   * Reports no linger time. OkHttp ends a stuck write by closing the TLS socket, which waits for
   * the write for that time, by default for ever. Setting the option would make every close a
   * reset.
   */
  @Override
  public int getSoLinger() {
    return 0;
  }

  /** Makes only unconnected sockets, since OkHttp connects them itself. */
  static final class Factory extends SocketFactory {
    @Override
    public Socket createSocket() throws SocketException {
      return new DirectSocket();
    }

    @Override
    public Socket createSocket(String host, int port) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) {
      throw new UnsupportedOperationException();
    }
  }
}
