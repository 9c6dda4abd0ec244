package io.snbkit.server;

import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.grpc.ServiceDescriptor;
import io.snbkit.protocol.grpc.internal.Descriptors;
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
import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.operation.OperationType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What each unary method does, whether it is called by itself or on a stream. */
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
        (request, reply) -> dispatcher.info(reply.encoding(GrpcRoutes::info)));
    add(
        Descriptors.method(AdministrationGrpc.getServiceDescriptor(), "Reset"),
        (request, reply) ->
            dispatcher.reset(
                () -> request, reply.encoding(done -> ResetResponse.getDefaultInstance())));
    Arrays.stream(OperationType.values()).forEach(this::addOperation);
    TransactionCall.ALL.forEach(this::addTransactionCall);
  }

  private void addOperation(OperationType type) {
    GrpcMethod method = GrpcMethod.of(type);
    add(
        method.descriptor(),
        (request, reply) ->
            dispatcher.execute(
                type, () -> method.operation(request), reply.encoding(method::response)));
    if (type.kind() == OperationType.Kind.UPDATE) {
      add(
          ProbeMethods.descriptor(type),
          (request, reply) ->
              dispatcher.probe(
                  () -> method.operation(request), reply.encoding(ProbeMethods::writeReply)));
    }
  }

  private <Q, R> void addTransactionCall(TransactionCall<Q, R> call) {
    TransactionMethod<Q, R> method = TransactionMethod.of(call);
    add(
        method.descriptor(),
        (request, reply) ->
            dispatcher.transaction(
                call, () -> method.readRequest(request), reply.encoding(method::writeReply)));
  }

  private void add(
      MethodDescriptor<Message, Message> method, BiConsumer<Message, Reply<Message>> handler) {
    routes.put(method.getFullMethodName(), new Route(method, handler));
  }

  @Nullable Route find(String fullMethodName) {
    return routes.get(fullMethodName);
  }

  private static InfoResponse info(BackendInfo info) {
    return InfoResponse.newBuilder()
        .setName(info.name())
        .setInstance(info.instance())
        .setDataset(info.dataset())
        .setUnsynced(info.unsynced())
        .setIncarnation(info.incarnation())
        .addAllOperations(info.operations().stream().map(OperationType::name).toList())
        .build();
  }
}
