package io.snbkit.protocol.grpc.internal;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The gRPC method of one operation type, which has its record's name, and its messages. */
public final class GrpcMethod {
  private static final Map<OperationType, GrpcMethod> ALL = new ConcurrentHashMap<>();

  private final MethodDescriptor<Message, Message> descriptor;
  private final MessageMapping request;
  private final Message response;
  private final MessageMapping row;
  private final @Nullable FieldDescriptor rowsField;

  private GrpcMethod(OperationType type) {
    String name = type.operationClass().getSimpleName();
    descriptor = Descriptors.method(InteractiveGrpc.getServiceDescriptor(), name);
    Signature signature = Signature.of(type);
    request =
        new MessageMapping(
            signature.parameters(),
            Descriptors.prototype(descriptor.getRequestMarshaller()),
            signature.defaultLimit());
    response = Descriptors.prototype(descriptor.getResponseMarshaller());
    rowsField =
        signature.returnsList() ? response.getDescriptorForType().findFieldByName("rows") : null;
    row =
        rowsField == null
            ? new MessageMapping(signature.row(), response, OptionalInt.empty())
            : MessageMapping.ofElements(signature.row(), response, rowsField);
  }

  public static GrpcMethod of(OperationType type) {
    return ALL.computeIfAbsent(type, GrpcMethod::new);
  }

  public MethodDescriptor<Message, Message> descriptor() {
    return descriptor;
  }

  public Message request(Operation<?> operation) {
    return request.toMessage(operation);
  }

  public Operation<?> operation(Message message) {
    return (Operation<?>) request.toRecord(message);
  }

  public Message response(Object result) {
    if (rowsField == null) {
      return row.toMessage(result);
    }
    Message.Builder message = response.newBuilderForType();
    for (Object element : (List<?>) result) {
      message.addRepeatedField(rowsField, row.toMessage(element));
    }
    return message.build();
  }

  public Object result(Message message) {
    return rowsField == null
        ? row.toRecord(message)
        : row.toRecords((List<?>) message.getField(rowsField));
  }
}
