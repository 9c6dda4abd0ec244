package io.snbkit.testkit;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;

/** A loopback port that is bound and not listening, so that it is ours and refuses connections. */
public final class DeadPort implements AutoCloseable {
  private final Socket holder = new Socket();

  public DeadPort() throws IOException {
    holder.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  }

  public int number() {
    return holder.getLocalPort();
  }

  /** Returns the host and the port, as a URL has them. */
  public String address() {
    return "127.0.0.1:" + number();
  }

  @Override
  public void close() throws IOException {
    holder.close();
  }
}
