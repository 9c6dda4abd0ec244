package io.snbkit.grpc.internal;

import static java.util.Objects.requireNonNull;

import io.grpc.netty.shaded.io.netty.buffer.ByteBuf;
import io.snbkit.protocol.remote.client.Sockets;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SocketChannel;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;

/**
 * The socket under an {@link Http2Connection}. It rests on a channel, so that a read is one system
 * call, and an interrupt closes the socket and ends the wait.
 */
final class BlockingSocket {
  private static final String HTTP_2 = "h2";

  private @Nullable SocketChannel channel;
  private @Nullable Socket socket;
  private InputStream in = InputStream.nullInputStream();
  private OutputStream out = OutputStream.nullOutputStream();
  private volatile boolean closed;

  static IOException notGrpc() {
    return new IOException("the port does not speak gRPC");
  }

  void connect(Sockets sockets) throws IOException {
    socket = sockets.secure(sockets.connect(this::open), HTTP_2);
    if (socket instanceof SSLSocket tls && !HTTP_2.equals(tls.getApplicationProtocol())) {
      throw notGrpc();
    }
    in = socket.getInputStream();
    out = socket.getOutputStream();
  }

  private synchronized Socket open() throws IOException {
    if (closed) {
      throw new ClosedChannelException();
    }
    channel = SocketChannel.open();
    Socket plain = channel.socket();
    plain.setTcpNoDelay(true);
    plain.setKeepAlive(true);
    return plain;
  }

  /** Sends all of the buffer's bytes, and empties it. */
  void write(ByteBuf bytes) throws IOException {
    out.write(bytes.array(), bytes.arrayOffset(), bytes.writerIndex());
    bytes.clear();
  }

  /** Waits for bytes, appends them to the buffer, and returns their number. */
  int read(ByteBuf bytes) throws IOException {
    int count = bytes.writeBytes(in, bytes.writableBytes());
    if (count < 0) {
      throw new EOFException();
    }
    return count;
  }

  /**
   * Reads like {@link #read}, but returns 0 if no bytes have arrived.
   *
   * @throws IOException if the socket is of no further use
   */
  int poll(ByteBuf bytes) throws IOException {
    SocketChannel plain = requireNonNull(channel);
    if (plain.socket().getInputStream().available() == 0) {
      // Only a read can tell silence from the end. A byte that arrives just now is lost to TLS.
      plain.configureBlocking(false);
      if (plain.read(ByteBuffer.allocate(1)) != 0) {
        throw new EOFException();
      }
      plain.configureBlocking(true);
      return 0;
    }
    // The bytes may be TLS's own, and then it would wait for others.
    Socket outer = requireNonNull(socket);
    outer.setSoTimeout(1);
    try {
      return read(bytes);
    } catch (SocketTimeoutException e) {
      return 0;
    } finally {
      outer.setSoTimeout(0);
    }
  }

  boolean isClosed() {
    return closed;
  }

  /** Any thread may call this. It closes the plain socket, since TLS would await a stuck write. */
  synchronized void close() {
    closed = true;
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException e) {
      // The socket is of no further use either way.
    }
  }
}
