package io.snbkit.grpc.internal;

import io.grpc.Channel;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;

/**
 * Spreads long-lived streams over connections. A stream beyond a server's limit for one connection
 * would wait until another stream ends, and a busy stream never ends.
 */
final class StreamChannels implements AutoCloseable {
  // RFC 9113 advises a server to allow at least this many. The default of nginx is 128.
  private static final int STREAMS_PER_CONNECTION = 100;

  /** One connection, with a permit for each further stream. A stream that ends releases one. */
  record Permits(Channel channel, Semaphore free) {
    Permits(Channel channel) {
      this(channel, new Semaphore(STREAMS_PER_CONNECTION));
    }
  }

  private final Endpoint endpoint;
  private final List<Permits> connections = new CopyOnWriteArrayList<>();
  private final List<ServerChannel> added = new CopyOnWriteArrayList<>();
  private boolean closed;

  /** The caller closes {@code first}. */
  StreamChannels(Channel first, Endpoint endpoint) {
    this.endpoint = endpoint;
    connections.add(new Permits(first));
  }

  /** Takes a permit for one stream, from the first connection that has one left. */
  synchronized Permits take() {
    for (Permits connection : connections) {
      // A closed channel fails the stream, where a new one would send it.
      if (connection.free.tryAcquire() || closed) {
        return connection;
      }
    }
    ServerChannel channel = new ServerChannel(endpoint);
    added.add(channel);
    connections.add(new Permits(channel));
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
