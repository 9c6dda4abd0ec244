package io.snbkit.grpc.internal;

import io.grpc.Channel;
import io.snbkit.sdk.internal.Endpoint;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;

/**
 * Spreads long-lived streams over connections. A stream past a server's limit waits until another
 * ends, and a busy one never does.
 */
final class StreamChannels implements AutoCloseable {
  // The least that RFC 9113 advises a server to allow. The default of nginx is 128.
  private static final int STREAMS_PER_CONNECTION = 100;

  /** A connection and its room for streams. */
  static final class Slots {
    final Channel channel;
    private final Semaphore free = new Semaphore(STREAMS_PER_CONNECTION);

    private Slots(Channel channel) {
      this.channel = channel;
    }

    /** Must follow the end of each stream, once. */
    void release() {
      free.release();
    }
  }

  private final Endpoint endpoint;
  private final List<Slots> connections = new CopyOnWriteArrayList<>();
  private final List<ServerChannel> added = new CopyOnWriteArrayList<>();
  private boolean closed;

  /** The caller closes {@code first}. */
  StreamChannels(Channel first, Endpoint endpoint) {
    this.endpoint = endpoint;
    connections.add(new Slots(first));
  }

  /** Takes the room for one stream, on the first connection that has any. */
  synchronized Slots take() {
    for (Slots connection : connections) {
      // A closed channel fails the stream, where a new one would send it.
      if (connection.free.tryAcquire() || closed) {
        return connection;
      }
    }
    ServerChannel channel = new ServerChannel(endpoint);
    added.add(channel);
    connections.add(new Slots(channel));
    return take();
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    added.forEach(ServerChannel::close);
  }
}
