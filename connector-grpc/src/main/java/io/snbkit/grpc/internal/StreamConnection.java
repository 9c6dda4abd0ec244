package io.snbkit.grpc.internal;

import io.grpc.Status;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Headers;
import io.snbkit.protocol.remote.client.PooledConnection;
import io.snbkit.protocol.remote.client.Sockets;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Function;

/** A connection with one stream of {@code stream.proto}, on which a thread makes its calls. */
final class StreamConnection extends PooledConnection {
  // A proxy takes a stream for one request, and nginx ends a request that passes 1 MiB.
  private static final int BYTES_PER_STREAM = 512 << 10;
  // An event loop would need about as long to learn that the server has hung up.
  private static final long UNCHECKED_NANOS = 200_000;

  private final Http2Headers headers;
  private final BlockingSocket socket = new BlockingSocket();
  private final Http2Connection http2 = new Http2Connection(socket);
  private StreamAnswers answers = new StreamAnswers();
  private long sentBytes;
  private long answeredAt;

  StreamConnection(Http2Headers headers) {
    this.headers = headers;
  }

  void connect(Sockets sockets) throws IOException {
    socket.connect(sockets);
    http2.greet();
  }

  /**
   * Sends a message and waits for its answer. It throws as {@link GrpcTransport#call} does, and
   * {@code lost} gives the status for a connection that fails.
   */
  byte[] ask(byte[] message, Function<IOException, Status> lost) {
    ByteBuffer framed = ByteBuffer.allocate(StreamAnswers.PREFIX_BYTES + message.length);
    byte[] bytes = framed.put((byte) 0).putInt(message.length).put(message).array();
    try {
      if (http2.isRetired()) {
        throw new StreamAnswers.Refused(
            Status.UNAVAILABLE.withDescription("the server takes no streams"));
      }
      if (sentBytes == 0 || sentBytes + bytes.length > BYTES_PER_STREAM) {
        answers = new StreamAnswers();
        sentBytes = 0;
        http2.startStream(headers, answers);
      }
      sentBytes += bytes.length;
      answers.expect();
      http2.send(bytes);
      while (answers.isWaiting()) {
        http2.receive();
      }
    } catch (IOException e) {
      answers.end(lost.apply(e).asRuntimeException());
    }
    answeredAt = System.nanoTime();
    return answers.take();
  }

  /** Returns whether this end has closed the connection, as it does to give up on a call. */
  boolean wasDropped() {
    return socket.isClosed();
  }

  @Override
  protected boolean isUsable() {
    if (isOpen() && System.nanoTime() - answeredAt > UNCHECKED_NANOS) {
      try {
        http2.catchUp();
      } catch (IOException e) {
        drop();
      }
    }
    return isOpen();
  }

  /** Returns whether another call may follow, by what has been read so far. */
  boolean isOpen() {
    return !socket.isClosed() && !http2.isRetired() && !answers.hasEnded();
  }

  @Override
  protected void drop() {
    socket.close();
  }
}
