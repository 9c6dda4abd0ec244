package io.snbkit.protocol.grpc.internal;

import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.snbkit.protocol.grpc.v1.ProbeResponse;
import io.snbkit.protocol.grpc.v1.ProbesGrpc;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.operation.OperationType;
import java.util.OptionalInt;

/** The gRPC methods that probe the eight updates. Their requests are the updates' own. */
public final class ProbeMethods {
  private static final MessageMapping REPLY =
      new MessageMapping(
          RecordShape.of(Presence.class), ProbeResponse.getDefaultInstance(), OptionalInt.empty());

  private ProbeMethods() {}

  public static MethodDescriptor<Message, Message> descriptor(OperationType type) {
    return Descriptors.method(
        ProbesGrpc.getServiceDescriptor(), "Probe" + type.operationClass().getSimpleName());
  }

  public static Message writeReply(Presence presence) {
    return REPLY.toMessage(presence);
  }

  public static Presence readReply(Message message) {
    return (Presence) REPLY.toRecord(message);
  }
}
