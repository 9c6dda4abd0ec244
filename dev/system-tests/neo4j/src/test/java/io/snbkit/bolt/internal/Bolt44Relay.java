package io.snbkit.bolt.internal;

import io.snbkit.sdk.concurrent.Futures;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** Relays connections to a newer server, and makes both sides agree on Bolt 4.4. */
final class Bolt44Relay implements AutoCloseable {
  // A handshake is this number and four versions, each with its major number in the last byte.
  private static final int PREAMBLE = 0x6060B017;
  private static final int HANDSHAKE_BYTES = 20;
  private static final int VERSION_4_4 = 0x0404;

  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());

  Bolt44Relay(int serverPort) throws IOException {
    inBackground(
        () -> {
          while (true) {
            Socket client = listener.accept();
            inBackground(() -> relay(client, serverPort));
          }
        });
  }

  private static long relay(Socket client, int serverPort) throws IOException {
    try (client;
        Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
      client.getInputStream().skipNBytes(HANDSHAKE_BYTES);
      server
          .getOutputStream()
          .write(ByteBuffer.allocate(HANDSHAKE_BYTES).putInt(PREAMBLE).putInt(VERSION_4_4).array());
      inBackground(() -> server.getInputStream().transferTo(client.getOutputStream()));
      return client.getInputStream().transferTo(server.getOutputStream());
    }
  }

  /** The work ends when its socket is closed. */
  private static void inBackground(Callable<Long> work) {
    Futures.daemons("bolt-relay").newThread(new FutureTask<>(work)).start();
  }

  int port() {
    return listener.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
