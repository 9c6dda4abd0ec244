package io.snbkit.server;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Message;
import io.grpc.KnownLength;
import io.grpc.MethodDescriptor;
import io.grpc.protobuf.ProtoMethodDescriptorSupplier;
import io.snbkit.protocol.grpc.Descriptors;
import io.snbkit.protocol.grpc.RequestValueLimit;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.io.InputStream;

/** Checks the bytes of a gRPC request against the limits before protobuf builds a message. */
final class GrpcRequests {
  private GrpcRequests() {}

  /** Checks the request of a unary call, and leaves the input stream at its start. */
  static void check(MethodDescriptor<?, ?> method, InputStream request) {
    try {
      if (request instanceof KnownLength && request.available() <= Wire.MAX_REQUEST_VALUES) {
        return;
      }
      int limit = TransferBudget.MAX_REQUEST_BYTES;
      request.mark(limit + 2);
      // The bytes have been counted on the wire, but they may have been compressed there.
      if (!(request instanceof KnownLength)) {
        if (request.readNBytes(limit + 1).length > limit) {
          throw TransferBudget.tooLarge();
        }
        request.reset();
      }
      countValues(method, CodedInputStream.newInstance(request));
      request.reset();
    } catch (IOException e) {
      throw malformed(method, e);
    }
  }

  /** Checks and parses a request that a stream of {@code stream.proto} has carried as bytes. */
  static Message parse(MethodDescriptor<Message, Message> method, ByteString request) {
    try {
      if (request.size() > Wire.MAX_REQUEST_VALUES) {
        countValues(method, request.newCodedInput());
      }
      return Descriptors.parse(method.getRequestMarshaller(), request);
    } catch (IOException e) {
      throw malformed(method, e);
    }
  }

  private static void countValues(MethodDescriptor<?, ?> method, CodedInputStream request)
      throws IOException {
    ProtoMethodDescriptorSupplier schema =
        (ProtoMethodDescriptorSupplier) requireNonNull(method.getSchemaDescriptor());
    RequestValueLimit.enforce(schema.getMethodDescriptor().getInputType(), request);
  }

  static InvalidArgumentException malformed(MethodDescriptor<?, ?> method, IOException cause) {
    return new InvalidArgumentException(
        "the bytes are not a request of %s; encode it as its .proto file says"
            .formatted(method.getFullMethodName()),
        cause);
  }
}
