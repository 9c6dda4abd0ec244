package io.snbkit.jdbc.internal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Optional;
import javax.net.SocketFactory;

/**
 * Makes the sockets of MariaDB's driver, so that snbkit can close them. That driver's own abort
 * reads from the socket first, and so waits for ever behind a call to a frozen server. The driver
 * takes this class by name, and calls it on the thread that logs in.
 */
public final class KeptSockets extends SocketFactory {
  private static final ThreadLocal<Socket> LAST = new ThreadLocal<>();

  /** Returns the socket of this thread's last login, if the driver has got it here. */
  static Optional<Socket> take() {
    Optional<Socket> last = Optional.ofNullable(LAST.get());
    LAST.remove();
    return last;
  }

  private static Socket kept(Socket socket) {
    LAST.set(socket);
    return socket;
  }

  @Override
  public Socket createSocket() {
    return kept(new Socket());
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    return kept(new Socket(host, port));
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws IOException {
    return kept(new Socket(host, port));
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress local, int localPort)
      throws IOException {
    return kept(new Socket(host, port, local, localPort));
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort)
      throws IOException {
    return kept(new Socket(host, port, local, localPort));
  }
}
