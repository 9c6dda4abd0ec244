package io.snbkit.audit.calibration;

import io.snbkit.sdk.concurrent.Futures;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ThreadFactory;

/** Exchanges about an IS1 call's bytes between blocking sockets, which no transport can beat. */
final class RawTcp implements Contender.Caller {
  private static final int REQUEST_BYTES = 32;
  private static final int REPLY_BYTES = 200;
  private static final int BACKLOG = 1024;

  private final Socket socket;
  private final InputStream in;
  private final OutputStream out;
  private final byte[] buffer = new byte[REPLY_BYTES];

  private RawTcp(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    in = socket.getInputStream();
    out = socket.getOutputStream();
  }

  static RawTcp connect(int port) {
    try {
      return new RawTcp(new Socket(InetAddress.getLoopbackAddress(), port));
    } catch (IOException e) {
      throw PeerProcess.lost(e);
    }
  }

  /** Answers on a thread for each connection until the process ends, and returns the port. */
  static int listen() throws IOException {
    ServerSocket listener = new ServerSocket(0, BACKLOG, InetAddress.getLoopbackAddress());
    ThreadFactory threads = Futures.daemons("snbkit-raw-tcp");
    Runnable accept =
        () -> {
          try (listener) {
            while (true) {
              threads.newThread(new RawTcp(listener.accept())::answer).start();
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    threads.newThread(accept).start();
    return listener.getLocalPort();
  }

  private void answer() {
    try (socket) {
      while (in.readNBytes(buffer, 0, REQUEST_BYTES) == REQUEST_BYTES) {
        out.write(buffer);
      }
    } catch (IOException e) {
      // The caller has gone.
    }
  }

  @Override
  public boolean call(int turn) throws IOException {
    out.write(buffer, 0, REQUEST_BYTES);
    if (in.readNBytes(buffer, 0, REPLY_BYTES) < REPLY_BYTES) {
      throw new EOFException();
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
