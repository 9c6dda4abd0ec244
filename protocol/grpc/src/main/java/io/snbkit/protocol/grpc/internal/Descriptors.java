package io.snbkit.protocol.grpc.internal;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.grpc.ServiceDescriptor;

/** Finds what protoc has generated, by name. */
final class Descriptors {
  private Descriptors() {}

  @SuppressWarnings("unchecked") // Generated methods all take and give protobuf messages.
  static MethodDescriptor<Message, Message> method(ServiceDescriptor service, String name) {
    return (MethodDescriptor<Message, Message>)
        service.getMethods().stream()
            .filter(method -> name.equals(method.getBareMethodName()))
            .findFirst()
            .orElseThrow();
  }

  static Message prototype(MethodDescriptor.Marshaller<Message> marshaller) {
    return requireNonNull(
        ((MethodDescriptor.PrototypeMarshaller<Message>) marshaller).getMessagePrototype());
  }
}
