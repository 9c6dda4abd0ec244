package io.snbkit.protocol.grpc;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.grpc.ServiceDescriptor;

/** Looks up the methods and message types that protoc has generated. */
public final class Descriptors {
  private Descriptors() {}

  @SuppressWarnings("unchecked") // Generated methods all take and give protobuf messages.
  public static MethodDescriptor<Message, Message> method(ServiceDescriptor service, String name) {
    return (MethodDescriptor<Message, Message>)
        service.getMethods().stream()
            .filter(method -> name.equals(method.getBareMethodName()))
            .findFirst()
            .orElseThrow();
  }

  static <M> M prototype(MethodDescriptor.Marshaller<M> marshaller) {
    return requireNonNull(
        ((MethodDescriptor.PrototypeMarshaller<M>) marshaller).getMessagePrototype());
  }

  /** Reads a message that a stream has carried as bytes. */
  @SuppressWarnings("unchecked") // A prototype's parser makes messages of its own type.
  public static <M extends Message> M parse(MethodDescriptor.Marshaller<M> type, ByteString bytes)
      throws InvalidProtocolBufferException {
    return (M) prototype(type).getParserForType().parseFrom(bytes);
  }
}
