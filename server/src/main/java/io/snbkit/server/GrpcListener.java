package io.snbkit.server;

import static java.util.Objects.requireNonNull;

import io.grpc.InsecureServerCredentials;
import io.grpc.Server;
import io.grpc.ServerCredentials;
import io.grpc.ServerInterceptors;
import io.grpc.ServerMethodDefinition;
import io.grpc.ServerServiceDefinition;
import io.grpc.ServiceDescriptor;
import io.grpc.TlsServerCredentials;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.netty.shaded.io.netty.util.ResourceLeakDetector;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.grpc.GrpcMethods;
import io.snbkit.sdk.SnbException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** The gRPC port: the services of the {@code .proto} files, with health checks and reflection. */
final class GrpcListener implements AutoCloseable {
  private static final int STOP_SECONDS = 5;

  // A ping finds a client that has vanished without closing its connection, and so ends its calls.
  private static final int PING_SECONDS = 60;
  private static final int MAX_CALLS_PER_CONNECTION = 8192;

  static {
    // The library has its own copy of Netty, which takes a stack trace for some of its buffers.
    if (System.getProperty("io.grpc.netty.shaded.io.netty.leakDetection.level") == null) {
      ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
    }
  }

  private final GrpcHealth health;
  private final Set<GrpcStream> streams = ConcurrentHashMap.newKeySet();
  private final Server server;
  private final int port;

  GrpcListener(Dispatcher dispatcher, InetAddress host, ServerOptions options) {
    InetSocketAddress address = new InetSocketAddress(host, options.grpcPort);
    GrpcGuard guard = new GrpcGuard(dispatcher.metrics, dispatcher.transfers, options.token);
    ServerCredentials credentials =
        options.identity == null
            ? InsecureServerCredentials.create()
            : TlsServerCredentials.newBuilder()
                .keyManager(options.identity.getKeyManagers())
                .build();
    health = new GrpcHealth(dispatcher.health);
    List<ServerServiceDefinition> services = services(dispatcher);
    services.forEach(service -> health.addService(service.getServiceDescriptor().getName()));
    GrpcStandardServices.NAMES.forEach(health::addService);
    server =
        NettyServerBuilder.forAddress(address, credentials)
            .directExecutor()
            .intercept(guard)
            .addStreamTracerFactory(guard)
            .handshakeTimeout(options.transferTimeout.toMillis(), TimeUnit.MILLISECONDS)
            .keepAliveTime(PING_SECONDS, TimeUnit.SECONDS)
            .maxConcurrentCallsPerConnection(MAX_CALLS_PER_CONNECTION)
            .flowControlWindow(NettyServerBuilder.DEFAULT_FLOW_CONTROL_WINDOW)
            // The guard enforces the size limit, so that the refusal is the same as over HTTP.
            .maxInboundMessageSize(Integer.MAX_VALUE)
            .addServices(services)
            .fallbackHandlerRegistry(new GrpcStandardServices(health))
            .build();
    try {
      port = server.start().getPort();
    } catch (IOException e) {
      close();
      throw SnbServer.cannotListen("gRPC", address, e);
    }
  }

  private List<ServerServiceDefinition> services(Dispatcher dispatcher) {
    GrpcRoutes routes = new GrpcRoutes(dispatcher);
    List<ServerMethodDefinition<byte[], byte[]>> methods = new ArrayList<>();
    routes.byFullName.forEach((name, route) -> methods.add(unary(name, route)));
    methods.add(
        ServerMethodDefinition.create(
            GrpcMethods.stream(),
            (call, headers) -> new GrpcStream(call, routes, dispatcher, streams).start()));
    return methods.stream()
        .collect(Collectors.groupingBy(GrpcListener::serviceName))
        .values()
        .stream()
        .map(GrpcListener::service)
        .toList();
  }

  private static ServerMethodDefinition<byte[], byte[]> unary(String name, GrpcRoutes.Route route) {
    return ServerMethodDefinition.create(
        GrpcMethods.unary(name),
        ServerCalls.asyncUnaryCall(
            (request, observer) -> route.handle(request, new UnaryReply(observer))));
  }

  private static String serviceName(ServerMethodDefinition<?, ?> method) {
    return requireNonNull(method.getMethodDescriptor().getServiceName());
  }

  /** Builds a service. It takes its messages as input streams, so that the guard can check them. */
  private static ServerServiceDefinition service(
      List<ServerMethodDefinition<byte[], byte[]>> methods) {
    String name = serviceName(methods.get(0));
    ServiceDescriptor.Builder descriptor =
        ServiceDescriptor.newBuilder(name)
            .setSchemaDescriptor(new GrpcStandardServices.Schema(name));
    methods.forEach(method -> descriptor.addMethod(method.getMethodDescriptor()));
    ServerServiceDefinition.Builder service = ServerServiceDefinition.builder(descriptor.build());
    methods.forEach(service::addMethod);
    return ServerInterceptors.useInputStreamMessages(service.build());
  }

  int port() {
    return port;
  }

  /** Stops listening, and tells clients to start no further call. Calls in flight go on. */
  void beginShutdown() {
    health.stop();
    server.shutdown();
    streams.forEach(GrpcStream::advance);
  }

  /** Returns whether every client has hung up since the shutdown, so that no call is under way. */
  boolean clientsHaveLeft() {
    return server.isTerminated();
  }

  @Override
  public void close() {
    try {
      server.shutdownNow().awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private record UnaryReply(StreamObserver<byte[]> observer) implements Reply<byte[]> {
    UnaryReply { // With a handler set, answering a caller who has gone is no error.
      ((ServerCallStreamObserver<byte[]>) observer).setOnCancelHandler(() -> {});
    }

    @Override
    public void onAbandoned(Runnable action) {
      ((ServerCallStreamObserver<byte[]>) observer).setOnCancelHandler(action);
    }

    @Override
    public void succeed(byte[] response) {
      observer.onNext(response);
      observer.onCompleted();
    }

    @Override
    public void fail(SnbException failure) {
      observer.onError(GrpcErrors.toStatus(failure));
    }
  }
}
