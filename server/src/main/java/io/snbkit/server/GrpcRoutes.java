package io.snbkit.server;

import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.grpc.ServiceDescriptor;
import io.snbkit.protocol.grpc.Descriptors;
import io.snbkit.protocol.grpc.GrpcInfo;
import io.snbkit.protocol.grpc.GrpcMethod;
import io.snbkit.protocol.grpc.v1.AdministrationGrpc;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.protocol.grpc.v1.ProbesGrpc;
import io.snbkit.protocol.grpc.v1.ResetResponse;
import io.snbkit.protocol.grpc.v1.TransactionsGrpc;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.operation.OperationType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds the handler of each unary method, which serves both unary calls and calls on a stream. */
final class GrpcRoutes {
  record Route(
      MethodDescriptor<Message, Message> method, BiConsumer<Message, Reply<Message>> handler) {}

  static final List<ServiceDescriptor> SERVICES =
      List.of(
          InteractiveGrpc.getServiceDescriptor(),
          TransactionsGrpc.getServiceDescriptor(),
          ProbesGrpc.getServiceDescriptor(),
          AdministrationGrpc.getServiceDescriptor());

  private final Map<String, Route> routes = new HashMap<>();
  private final Dispatcher dispatcher;

  GrpcRoutes(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
    add(
        Descriptors.method(InteractiveGrpc.getServiceDescriptor(), "Info"),
        (request, reply) -> dispatcher.info(reply.encoding(GrpcInfo::toMessage)));
    add(
        Descriptors.method(AdministrationGrpc.getServiceDescriptor(), "Reset"),
        (request, reply) ->
            dispatcher.reset(
                () -> request, reply.encoding(done -> ResetResponse.getDefaultInstance())));
    for (OperationType type : OperationType.values()) {
      add(GrpcMethod.of(type), (decode, reply) -> dispatcher.execute(type, decode, reply));
    }
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      add(GrpcMethod.probing(type), dispatcher::probe);
    }
    TransactionCall.ALL.forEach(this::addTransactionCall);
  }

  private <Q, R> void addTransactionCall(TransactionCall<Q, R> call) {
    add(GrpcMethod.carrying(call), (decode, reply) -> dispatcher.transaction(call, decode, reply));
  }

  private <Q, R> void add(GrpcMethod<Q, R> method, BiConsumer<Supplier<Q>, Reply<R>> handler) {
    add(
        method.descriptor(),
        (request, reply) ->
            handler.accept(() -> method.readRequest(request), reply.encoding(method::writeReply)));
  }

  private void add(
      MethodDescriptor<Message, Message> method, BiConsumer<Message, Reply<Message>> handler) {
    routes.put(method.getFullMethodName(), new Route(method, handler));
  }

  @Nullable Route find(String fullMethodName) {
    return routes.get(fullMethodName);
  }
}
