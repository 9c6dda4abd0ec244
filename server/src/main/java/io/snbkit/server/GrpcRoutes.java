package io.snbkit.server;

import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.remote.InfoMessage;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Holds the handler of each unary method, which serves both unary calls and calls on a stream. */
final class GrpcRoutes {
  interface Route {
    void handle(byte[] request, Reply<byte[]> reply);
  }

  final Map<String, Route> byFullName = new LinkedHashMap<>();
  private final Dispatcher dispatcher;

  GrpcRoutes(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
    byFullName.put(BinaryMethod.INFO.name(), this::info);
    add(
        BinaryMethod.RESET,
        (decode, reply) ->
            dispatcher.reset(decode::get, reply.encoding(done -> new TransactionCall.Empty())));
    for (OperationType type : OperationType.values()) {
      add(BinaryMethod.of(type), (decode, reply) -> dispatcher.execute(type, decode, reply));
    }
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      add(BinaryMethod.probing(type), dispatcher::probe);
    }
    TransactionCall.ALL.forEach(this::addTransactionCall);
  }

  private void info(byte[] request, Reply<byte[]> reply) {
    try {
      // The request has no fields, but bytes that are no message are refused as everywhere.
      BinaryMethod.INFO.readRequest(request);
      dispatcher.info(reply.encoding(info -> BinaryMethod.INFO.writeReply(InfoMessage.of(info))));
    } catch (InvalidArgumentException e) {
      reply.fail(e);
    }
  }

  private <Q, R> void addTransactionCall(TransactionCall<Q, R> call) {
    add(
        BinaryMethod.carrying(call),
        (decode, reply) -> dispatcher.transaction(call, decode, reply));
  }

  private <Q, R> void add(BinaryMethod<Q, R> method, BiConsumer<Supplier<Q>, Reply<R>> handler) {
    byFullName.put(
        method.name(),
        (request, reply) ->
            handler.accept(() -> method.readRequest(request), reply.encoding(method::writeReply)));
  }
}
