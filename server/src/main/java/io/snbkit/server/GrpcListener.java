package io.snbkit.server;

import com.google.protobuf.Message;
import io.grpc.InsecureServerCredentials;
import io.grpc.Server;
import io.grpc.ServerCredentials;
import io.grpc.ServerServiceDefinition;
import io.grpc.TlsServerCredentials;
import io.grpc.health.v1.HealthCheckResponse.ServingStatus;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.protobuf.services.HealthStatusManager;
import io.grpc.protobuf.services.ProtoReflectionService;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import io.snbkit.protocol.grpc.internal.GrpcErrors;
import io.snbkit.protocol.grpc.internal.GrpcMethod;
import io.snbkit.protocol.grpc.internal.ProbeMethods;
import io.snbkit.protocol.grpc.internal.TransactionMethod;
import io.snbkit.protocol.grpc.v1.AdministrationGrpc;
import io.snbkit.protocol.grpc.v1.InfoResponse;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.protocol.grpc.v1.ProbesGrpc;
import io.snbkit.protocol.grpc.v1.ResetResponse;
import io.snbkit.protocol.grpc.v1.TransactionsGrpc;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.internal.Wire;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** The gRPC port: the services of the {@code .proto} files, with health checks and reflection. */
final class GrpcListener implements AutoCloseable {
  private static final int STOP_SECONDS = 5;

  // Finds a client that has vanished without a word, and so ends its calls.
  private static final int PING_SECONDS = 60;
  private static final int MAX_CALLS_PER_CONNECTION = 8192;

  private final HealthStatusManager health = new HealthStatusManager();
  private final Server server;
  private final int port;

  @SuppressWarnings("deprecation") // Many clients still know only the older reflection service.
  GrpcListener(
      Dispatcher dispatcher, Transfers transfers, InetAddress host, ServerOptions options) {
    InetSocketAddress address = new InetSocketAddress(host, options.grpcPort);
    GrpcGuard guard = new GrpcGuard(dispatcher.metrics, transfers, options.token);
    ServerCredentials credentials =
        options.identity == null
            ? InsecureServerCredentials.create()
            : TlsServerCredentials.newBuilder()
                .keyManager(options.identity.getKeyManagers())
                .build();
    health.setStatus(InteractiveGrpc.SERVICE_NAME, ServingStatus.SERVING);
    server =
        NettyServerBuilder.forAddress(address, credentials)
            .directExecutor()
            .intercept(guard)
            .addStreamTracerFactory(guard)
            .handshakeTimeout(options.transferTimeout.toMillis(), TimeUnit.MILLISECONDS)
            .keepAliveTime(PING_SECONDS, TimeUnit.SECONDS)
            .maxConcurrentCallsPerConnection(MAX_CALLS_PER_CONNECTION)
            .flowControlWindow(NettyServerBuilder.DEFAULT_FLOW_CONTROL_WINDOW)
            .maxInboundMessageSize(Wire.MAX_REQUEST_BYTES)
            .addService(service(dispatcher))
            .addService(transactionService(dispatcher))
            .addService(probeService(dispatcher))
            .addService(administrationService(dispatcher))
            .addService(health.getHealthService())
            .addService(ProtoReflectionServiceV1.newInstance())
            .addService(ProtoReflectionService.newInstance())
            .build();
    try {
      port = server.start().getPort();
    } catch (IOException e) {
      close();
      throw SnbServer.cannotListen("gRPC", address, e);
    }
  }

  private static ServerServiceDefinition service(Dispatcher dispatcher) {
    ServerServiceDefinition.Builder service =
        ServerServiceDefinition.builder(InteractiveGrpc.getServiceDescriptor());
    service.addMethod(
        InteractiveGrpc.getInfoMethod(),
        ServerCalls.asyncUnaryCall(
            (request, observer) -> dispatcher.info(new GrpcReply<>(observer, GrpcListener::info))));
    for (OperationType type : OperationType.values()) {
      service.addMethod(
          GrpcMethod.of(type).descriptor(),
          ServerCalls.<Message, Message>asyncUnaryCall(
              (request, observer) -> {
                GrpcMethod method = GrpcMethod.of(type);
                dispatcher.execute(
                    type,
                    () -> method.operation(request),
                    new GrpcReply<>(observer, method::response));
              }));
    }
    return service.build();
  }

  private static ServerServiceDefinition probeService(Dispatcher dispatcher) {
    ServerServiceDefinition.Builder service =
        ServerServiceDefinition.builder(ProbesGrpc.getServiceDescriptor());
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      service.addMethod(
          ProbeMethods.descriptor(type),
          ServerCalls.<Message, Message>asyncUnaryCall(
              (request, observer) ->
                  dispatcher.probe(
                      () -> GrpcMethod.of(type).operation(request),
                      new GrpcReply<>(observer, ProbeMethods::writeReply))));
    }
    return service.build();
  }

  private static ServerServiceDefinition administrationService(Dispatcher dispatcher) {
    return ServerServiceDefinition.builder(AdministrationGrpc.getServiceDescriptor())
        .addMethod(
            AdministrationGrpc.getResetMethod(),
            ServerCalls.asyncUnaryCall(
                (request, observer) ->
                    dispatcher.reset(
                        new GrpcReply<>(observer, done -> ResetResponse.getDefaultInstance()))))
        .build();
  }

  private static ServerServiceDefinition transactionService(Dispatcher dispatcher) {
    ServerServiceDefinition.Builder service =
        ServerServiceDefinition.builder(TransactionsGrpc.getServiceDescriptor());
    TransactionCall.ALL.forEach(call -> addMethod(service, call, dispatcher));
    return service.build();
  }

  private static <Q, R> void addMethod(
      ServerServiceDefinition.Builder service, TransactionCall<Q, R> call, Dispatcher dispatcher) {
    TransactionMethod<Q, R> method = TransactionMethod.of(call);
    service.addMethod(
        method.descriptor(),
        ServerCalls.<Message, Message>asyncUnaryCall(
            (request, observer) ->
                dispatcher.transaction(
                    call,
                    () -> method.readRequest(request),
                    new GrpcReply<>(observer, method::writeReply))));
  }

  private static InfoResponse info(BackendInfo info) {
    return InfoResponse.newBuilder()
        .setName(info.name())
        .addAllOperations(info.operations().stream().map(OperationType::name).toList())
        .build();
  }

  int port() {
    return port;
  }

  /** Stops listening, and tells clients to start no further call. Those in flight go on. */
  void sendClientsAway() {
    health.enterTerminalState();
    server.shutdown();
  }

  @Override
  public void close() {
    try {
      server.shutdownNow().awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private record GrpcReply<T, M>(StreamObserver<M> observer, Function<T, M> encode)
      implements Reply<T> {
    GrpcReply { // With a handler set, answering a caller who has gone is no error.
      ((ServerCallStreamObserver<M>) observer).setOnCancelHandler(() -> {});
    }

    @Override
    public void onAbandoned(Runnable action) {
      ((ServerCallStreamObserver<M>) observer).setOnCancelHandler(action);
    }

    @Override
    public void succeed(T result) {
      observer.onNext(encode.apply(result));
      observer.onCompleted();
    }

    @Override
    public void fail(SnbException failure) {
      observer.onError(GrpcErrors.toStatus(failure));
    }
  }
}
