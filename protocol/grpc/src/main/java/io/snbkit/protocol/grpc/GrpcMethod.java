package io.snbkit.protocol.grpc;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.ServiceDescriptor;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.protocol.grpc.v1.ProbesGrpc;
import io.snbkit.protocol.grpc.v1.TransactionsGrpc;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A unary gRPC method, which converts its request and its reply between records and messages. */
public final class GrpcMethod<Q, R> {
  /** This request header carries the bearer token, for the methods of every service. */
  public static final Metadata.Key<String> AUTHORIZATION =
      Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);

  private static final Map<OperationType, GrpcMethod<Operation<?>, Object>> OPERATIONS =
      new ConcurrentHashMap<>();
  private static final Map<OperationType, GrpcMethod<Operation<?>, Presence>> PROBES =
      new ConcurrentHashMap<>();
  private static final Map<TransactionCall<?, ?>, GrpcMethod<?, ?>> CALLS =
      new ConcurrentHashMap<>();

  private final MethodDescriptor<Message, Message> descriptor;
  private final MessageMapping request;
  private final Message emptyReply;
  private final MessageMapping row;
  // A reply without this field is a single row itself.
  private final @Nullable FieldDescriptor rowsField;

  private GrpcMethod(
      MethodDescriptor<Message, Message> descriptor,
      RecordSchema requestSchema,
      OptionalInt defaultLimit,
      RecordSchema rowSchema) {
    this.descriptor = descriptor;
    Message emptyRequest = Descriptors.prototype(descriptor.getRequestMarshaller());
    request = new MessageMapping(requestSchema, emptyRequest, defaultLimit);
    emptyReply = Descriptors.prototype(descriptor.getResponseMarshaller());
    rowsField = emptyReply.getDescriptorForType().findFieldByName("rows");
    row =
        rowsField == null
            ? new MessageMapping(rowSchema, emptyReply, OptionalInt.empty())
            : MessageMapping.ofElements(rowSchema, emptyReply, rowsField);
  }

  private GrpcMethod(TransactionCall<?, ?> call) {
    this(
        Descriptors.method(TransactionsGrpc.getServiceDescriptor(), call.name()),
        RecordSchema.of(call.request()),
        OptionalInt.empty(),
        RecordSchema.of(call.reply()));
  }

  /** Returns the method of an operation, which is named after the operation's record. */
  public static GrpcMethod<Operation<?>, Object> of(OperationType type) {
    ServiceDescriptor service = InteractiveGrpc.getServiceDescriptor();
    return OPERATIONS.computeIfAbsent(
        type, key -> taking(key, service, "", OperationSchema.of(key).row()));
  }

  /** Returns the method that probes an update. It takes the same request as the update. */
  public static GrpcMethod<Operation<?>, Presence> probing(OperationType update) {
    ServiceDescriptor service = ProbesGrpc.getServiceDescriptor();
    return PROBES.computeIfAbsent(
        update, key -> taking(key, service, "Probe", RecordSchema.of(Presence.class)));
  }

  private static <R> GrpcMethod<Operation<?>, R> taking(
      OperationType type, ServiceDescriptor service, String prefix, RecordSchema row) {
    OperationSchema schema = OperationSchema.of(type);
    String name = prefix + type.operationClass().getSimpleName();
    return new GrpcMethod<>(
        Descriptors.method(service, name), schema.parameters(), schema.defaultLimit(), row);
  }

  @SuppressWarnings("unchecked") // Each method is stored under its own call.
  public static <Q, R> GrpcMethod<Q, R> carrying(TransactionCall<Q, R> call) {
    return (GrpcMethod<Q, R>) CALLS.computeIfAbsent(call, GrpcMethod::new);
  }

  public MethodDescriptor<Message, Message> descriptor() {
    return descriptor;
  }

  public Message writeRequest(Q record) {
    return request.toMessage(record);
  }

  @SuppressWarnings("unchecked") // Each factory gives the schema of Q.
  public Q readRequest(Message message) {
    return (Q) request.toRecord(message);
  }

  public Message writeReply(R result) {
    if (rowsField == null) {
      return row.toMessage(result);
    }
    Message.Builder message = emptyReply.newBuilderForType();
    for (Object element : (List<?>) result) {
      message.addRepeatedField(rowsField, row.toMessage(element));
    }
    return message.build();
  }

  @SuppressWarnings("unchecked") // Each factory gives the schema of R, or of its rows.
  public R readReply(Message message) {
    return (R)
        (rowsField == null
            ? row.toRecord(message)
            : row.toRecords((List<?>) message.getField(rowsField)));
  }
}
