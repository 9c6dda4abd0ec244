package io.snbkit.server;

import io.grpc.KnownLength;
import io.grpc.MethodDescriptor;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.io.InputStream;

/** Checks the size of a gRPC request before anything is built from its bytes. */
final class GrpcRequests {
  private GrpcRequests() {}

  /** Checks a request, and leaves the input stream at its start. */
  static void check(MethodDescriptor<?, ?> method, InputStream request) {
    try {
      int size = request instanceof KnownLength ? request.available() : inflatedSize(request);
      if (size > TransferBudget.MAX_REQUEST_BYTES) {
        throw TransferBudget.tooLarge();
      }
      // snbkit's codec counts a request's values. Protobuf's parser, which reads those of gRPC's
      // own services, would build any number of them.
      if (size > Wire.MAX_REQUEST_VALUES && method.getFullMethodName().startsWith("grpc.")) {
        throw new InvalidArgumentException(
            "the request is over the limit of %s bytes for %s; send only a name"
                .formatted(Wire.MAX_REQUEST_VALUES, method.getFullMethodName()));
      }
    } catch (IOException e) {
      throw malformed(method, e);
    }
  }

  /** The bytes have been counted on the wire, but they may have been compressed there. */
  private static int inflatedSize(InputStream request) throws IOException {
    request.mark(TransferBudget.MAX_REQUEST_BYTES + 2);
    int size = request.readNBytes(TransferBudget.MAX_REQUEST_BYTES + 1).length;
    request.reset();
    return size;
  }

  static InvalidArgumentException malformed(MethodDescriptor<?, ?> method, IOException cause) {
    return new InvalidArgumentException(
        "the bytes are not a request of %s; encode it as its .proto file says"
            .formatted(method.getFullMethodName()),
        cause);
  }
}
