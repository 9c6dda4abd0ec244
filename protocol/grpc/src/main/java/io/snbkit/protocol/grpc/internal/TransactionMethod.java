package io.snbkit.protocol.grpc.internal;

import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.snbkit.protocol.grpc.v1.TransactionsGrpc;
import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.internal.TransactionCall;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

/** The gRPC method of one {@link TransactionCall}, and its messages. */
public final class TransactionMethod<Q, R> {
  private static final Map<TransactionCall<?, ?>, TransactionMethod<?, ?>> ALL =
      new ConcurrentHashMap<>();

  private final TransactionCall<Q, R> call;
  private final MethodDescriptor<Message, Message> descriptor;
  private final MessageMapping request;
  private final MessageMapping reply;

  private TransactionMethod(TransactionCall<Q, R> call) {
    this.call = call;
    descriptor = Descriptors.method(TransactionsGrpc.getServiceDescriptor(), call.name());
    request = mapping(call.request(), descriptor.getRequestMarshaller());
    reply = mapping(call.reply(), descriptor.getResponseMarshaller());
  }

  private static MessageMapping mapping(Class<?> type, MethodDescriptor.Marshaller<Message> wire) {
    return new MessageMapping(
        RecordShape.of(type), Descriptors.prototype(wire), OptionalInt.empty());
  }

  @SuppressWarnings("unchecked") // Each is stored under its own call.
  public static <Q, R> TransactionMethod<Q, R> of(TransactionCall<Q, R> call) {
    return (TransactionMethod<Q, R>) ALL.computeIfAbsent(call, TransactionMethod::new);
  }

  public MethodDescriptor<Message, Message> descriptor() {
    return descriptor;
  }

  public Message writeRequest(Q message) {
    return request.toMessage(message);
  }

  public Q readRequest(Message message) {
    return call.request().cast(request.toRecord(message));
  }

  public Message writeReply(R message) {
    return reply.toMessage(message);
  }

  public R readReply(Message message) {
    return call.reply().cast(reply.toRecord(message));
  }
}
