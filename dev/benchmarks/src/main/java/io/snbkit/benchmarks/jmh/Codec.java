package io.snbkit.benchmarks.jmh;

import com.google.protobuf.UnsafeByteOperations;
import io.snbkit.protocol.grpc.Descriptors;
import io.snbkit.protocol.grpc.GrpcMethod;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;

/** The four steps of a call, as the connectors and the server take them. */
public enum Codec {
  JSON {
    @Override
    byte[] writeRequest(Operation<?> operation) {
      return JsonCodec.write(operation);
    }

    @Override
    Operation<?> readRequest(OperationType type, byte[] request) {
      return JsonCodec.operation(type, JsonCodec.tree(request));
    }

    @Override
    byte[] writeReply(OperationType type, Object result) {
      return JsonCodec.write(result);
    }

    @Override
    Object readReply(Operation<?> operation, byte[] reply) {
      return JsonCodec.reply(operation, reply);
    }
  },
  PROTOBUF {
    @Override
    byte[] writeRequest(Operation<?> operation) {
      return GrpcMethod.of(operation.type()).writeRequest(operation).toByteArray();
    }

    @Override
    Operation<?> readRequest(OperationType type, byte[] request) throws IOException {
      GrpcMethod<Operation<?>, Object> method = GrpcMethod.of(type);
      return method.readRequest(
          Descriptors.parse(
              method.descriptor().getRequestMarshaller(),
              UnsafeByteOperations.unsafeWrap(request)));
    }

    @Override
    byte[] writeReply(OperationType type, Object result) {
      return GrpcMethod.of(type).writeReply(result).toByteArray();
    }

    @Override
    Object readReply(Operation<?> operation, byte[] reply) throws IOException {
      GrpcMethod<Operation<?>, Object> method = GrpcMethod.of(operation.type());
      return method.readReply(
          Descriptors.parse(
              method.descriptor().getResponseMarshaller(), UnsafeByteOperations.unsafeWrap(reply)));
    }
  };

  abstract byte[] writeRequest(Operation<?> operation);

  abstract Operation<?> readRequest(OperationType type, byte[] request) throws IOException;

  abstract byte[] writeReply(OperationType type, Object result);

  abstract Object readReply(Operation<?> operation, byte[] reply) throws IOException;
}
