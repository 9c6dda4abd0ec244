package io.snbkit.benchmarks.limit;

import io.snbkit.audit.calibration.PeerProcess;
import io.snbkit.sdk.concurrent.Futures;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.concurrent.ThreadFactory;

/**
 * One end of a blocking connection that carries bytes without a meaning. A message is its length
 * and that many bytes, and a request also names the length of its answer. Each end makes one write
 * and, unless the kernel splits a message, one read for each call. It copies nothing.
 */
public final class BareSocket implements AutoCloseable {
  private static final int REQUEST_HEAD = 2 * Integer.BYTES;
  private static final int ANSWER_HEAD = Integer.BYTES;
  private static final int FIRST_CAPACITY = 1 << 16;

  private final SocketChannel channel;
  private ByteBuffer buffer = ByteBuffer.allocateDirect(FIRST_CAPACITY);

  private BareSocket(SocketChannel channel) throws IOException {
    this.channel = channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
  }

  /** Runs the server as a {@link PeerProcess}, whose one address is its port. */
  public static void main(String[] args) throws IOException {
    PeerProcess.serve(Integer.toString(listen().socket().getLocalPort()));
  }

  /** Answers on a thread for each connection, until the result is closed. */
  static ServerSocketChannel listen() throws IOException {
    ServerSocketChannel listener = ServerSocketChannel.open().bind(loopback(0));
    ThreadFactory threads = Futures.daemons("snbkit-bare-socket");
    Runnable accept =
        () -> {
          try {
            while (true) {
              threads.newThread(new BareSocket(listener.accept())::answer).start();
            }
          } catch (IOException e) {
            // The listener has been closed.
          }
        };
    threads.newThread(accept).start();
    return listener;
  }

  static BareSocket connect(int port) {
    try {
      return new BareSocket(SocketChannel.open(loopback(port)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static InetSocketAddress loopback(int port) {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
  }

  /** Sends a request, and returns the size of the answer once all of it has arrived. */
  int call(int requestBytes, int answerBytes) throws IOException {
    reserve(REQUEST_HEAD + requestBytes).putInt(0, requestBytes).putInt(Integer.BYTES, answerBytes);
    send();
    return receive(ANSWER_HEAD);
  }

  private void answer() {
    try (channel) {
      while (true) {
        receive(REQUEST_HEAD);
        int answerBytes = buffer.getInt(Integer.BYTES);
        reserve(ANSWER_HEAD + answerBytes).putInt(0, answerBytes);
        send();
      }
    } catch (IOException e) {
      // The caller has gone.
    }
  }

  private ByteBuffer reserve(int bytes) {
    if (bytes > buffer.capacity()) {
      buffer = ByteBuffer.allocateDirect(2 * bytes);
    }
    return buffer.clear().limit(bytes);
  }

  private void send() throws IOException {
    while (buffer.hasRemaining()) {
      channel.write(buffer);
    }
  }

  /** Leaves the head at the start of the buffer, and returns the size of what followed it. */
  private int receive(int head) throws IOException {
    buffer.clear();
    int received = 0;
    while (received < head || received - head < buffer.getInt(0)) {
      int read = channel.read(buffer.position(Math.min(received, head)));
      if (read < 0) {
        throw new EOFException();
      }
      received += read;
    }
    return received - head;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
