package io.snbkit.grpc.internal;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ChannelCredentials;
import io.grpc.ClientCall;
import io.grpc.ConnectivityState;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.TlsChannelCredentials;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.netty.channel.ChannelOption;
import io.grpc.stub.MetadataUtils;
import io.snbkit.protocol.grpc.GrpcMethods;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.ServerUrl;
import java.util.concurrent.TimeUnit;

/** The connection to one server. As over HTTP, a call that finds none tries to make one. */
final class ServerChannel extends Channel implements AutoCloseable {
  private static final int STOP_SECONDS = 5;

  private final NettyChannelBuilder builder;
  private volatile ManagedChannel channel;

  ServerChannel(Endpoint endpoint) {
    builder = builder(endpoint);
    channel = builder.build();
  }

  private static NettyChannelBuilder builder(Endpoint endpoint) {
    NettyChannelBuilder builder =
        builderForHost(endpoint)
            .directExecutor()
            // Without a policy, the library repeats only a call that never left, or that the server
            // says it has not processed, as a proxy does when it retires a connection.
            .enableRetry()
            // A name server could hand out a policy that repeats or hedges processed calls.
            .disableServiceConfigLookUp()
            // The library repeats no call that is over these limits. Each caller holds one request.
            .perRpcBufferLimit(2L * Wire.MAX_REQUEST_BYTES)
            .retryBufferSize(Long.MAX_VALUE)
            .proxyDetector(target -> null)
            .flowControlWindow(NettyChannelBuilder.DEFAULT_FLOW_CONTROL_WINDOW)
            .maxInboundMessageSize(Wire.MAX_REPLY_BYTES)
            .maxInboundMetadataSize(GrpcTransport.MAX_TRAILER_BYTES)
            .withOption(
                ChannelOption.CONNECT_TIMEOUT_MILLIS, (int) endpoint.connectTimeout().toMillis());
    endpoint
        .keepAlive()
        .ifPresent(idle -> builder.idleTimeout(idle.toMillis(), TimeUnit.MILLISECONDS));
    if (endpoint.token().isPresent()) {
      Metadata headers = new Metadata();
      headers.put(GrpcMethods.AUTHORIZATION, endpoint.token().get().header());
      builder.intercept(MetadataUtils.newAttachHeadersInterceptor(headers));
    }
    return builder;
  }

  private static NettyChannelBuilder builderForHost(Endpoint endpoint) {
    return ServerUrl.hasUnderscore(endpoint.host())
        ? NettyChannelBuilder.forTarget(
            UnderscoreHostResolver.target(endpoint), credentials(endpoint))
        : NettyChannelBuilder.forAddress(endpoint.host(), endpoint.port(), credentials(endpoint));
  }

  private static ChannelCredentials credentials(Endpoint endpoint) {
    if (!endpoint.tls()) {
      return InsecureChannelCredentials.create();
    }
    TlsChannelCredentials.Builder tls = TlsChannelCredentials.newBuilder();
    endpoint.trust().ifPresent(tls::trustManager);
    return tls.build();
  }

  @Override
  public <Q, R> ClientCall<Q, R> newCall(MethodDescriptor<Q, R> method, CallOptions options) {
    if (hasFailed()) {
      replace();
    }
    return channel.newCall(method, options);
  }

  private boolean hasFailed() {
    return channel.getState(false) == ConnectivityState.TRANSIENT_FAILURE;
  }

  /**
   * Replaces a channel that could not connect, since it fails each call with that old error even
   * while it tries again. {@code enterIdle} would also clear the error, but leaves each attempt
   * reconnecting for 5 s.
   */
  private synchronized void replace() {
    ManagedChannel failed = channel;
    if (hasFailed() && !failed.isShutdown()) {
      channel = builder.build();
      failed.shutdown();
    }
  }

  @Override
  public String authority() {
    return channel.authority();
  }

  @Override
  public synchronized void close() {
    try {
      if (!channel.shutdown().awaitTermination(STOP_SECONDS, TimeUnit.SECONDS)) {
        channel.shutdownNow();
      }
    } catch (InterruptedException e) {
      channel.shutdownNow();
      Thread.currentThread().interrupt();
    }
  }
}
