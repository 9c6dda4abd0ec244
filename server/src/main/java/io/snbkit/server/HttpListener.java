package io.snbkit.server;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.concurrent.Futures;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** The HTTP port: Netty's event loops and its request decoder, with nothing else in between. */
final class HttpListener implements AutoCloseable {
  private static final int EVENT_LOOPS = Runtime.getRuntime().availableProcessors();
  private static final int STOP_SECONDS = 5;

  static {
    // By default Netty takes a stack trace for some of its buffers, to find leaks.
    if (System.getProperty("io.netty.leakDetection.level") == null) {
      ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
    }
  }

  private final ExecutorService scraper =
      Executors.newSingleThreadExecutor(Futures.daemons("snbkit-metrics"));
  private final Set<HttpConnection> connections = ConcurrentHashMap.newKeySet();
  private final EventLoopGroup loops;
  private final Channel listener;
  private final int port;

  HttpListener(Dispatcher dispatcher, InetAddress listen, ServerOptions settings) {
    InetSocketAddress address = new InetSocketAddress(listen, settings.httpPort);
    HttpGuard guard = new HttpGuard(new HttpRoutes(dispatcher, scraper), settings.token);
    SslContext tls = tls(settings.identity);
    loops =
        new MultiThreadIoEventLoopGroup(
            EVENT_LOOPS, new DefaultThreadFactory("snbkit-http"), NioIoHandler.newFactory());
    // A loop starts with its first task, and no client should have to wait for that.
    loops.forEach(loop -> loop.execute(() -> {}));
    // There is no idle timeout, since a server that closes first can cut off an update on its way.
    ChannelFuture bound =
        new ServerBootstrap()
            .group(loops)
            .channelFactory(NioServerSocketChannel::new)
            .childOption(ChannelOption.SO_KEEPALIVE, true)
            .childHandler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    serve(channel, tls, new HttpConnection(channel, guard, dispatcher));
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    listener = bound.channel();
    if (!bound.isSuccess()) {
      stopThreads();
      throw SnbServer.cannotListen("HTTP", address, bound.cause());
    }
    port = ((InetSocketAddress) listener.localAddress()).getPort();
  }

  private static @Nullable SslContext tls(@Nullable KeyManagerFactory identity) {
    try {
      return identity == null
          ? null
          : SslContextBuilder.forServer(identity).sslProvider(SslProvider.JDK).build();
    } catch (SSLException e) {
      throw new InternalException("this JVM has no TLS: " + e, e);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It is the channel's own future.
  private void serve(Channel channel, @Nullable SslContext tls, HttpConnection connection) {
    if (tls != null) {
      channel.pipeline().addLast(tls.newHandler(channel.alloc()));
    }
    channel.pipeline().addLast(new HttpRequestDecoder(), connection);
    connections.add(connection);
    channel.closeFuture().addListener(unused -> connections.remove(connection));
  }

  boolean hasClients() {
    return !connections.isEmpty();
  }

  int port() {
    return port;
  }

  @Override
  public void close() {
    listener.close().awaitUninterruptibly(STOP_SECONDS, TimeUnit.SECONDS);
    // A loop that shuts down closes its connections first, so each must have had its notice.
    awaitQueuedTasks();
    connections.forEach(connection -> connection.onLoop(connection::closeWithNotice));
    awaitQueuedTasks();
    stopThreads();
  }

  private void stopThreads() {
    loops
        .shutdownGracefully(0, STOP_SECONDS, TimeUnit.SECONDS)
        .awaitUninterruptibly(STOP_SECONDS, TimeUnit.SECONDS);
    scraper.shutdown();
  }

  private void awaitQueuedTasks() {
    loops.forEach(
        loop -> loop.submit(() -> {}).awaitUninterruptibly(STOP_SECONDS, TimeUnit.SECONDS));
  }
}
