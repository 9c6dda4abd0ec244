package io.snbkit.benchmarks.jmh;

import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;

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
      return BinaryMethod.of(operation.type()).writeRequest(operation);
    }

    @Override
    Operation<?> readRequest(OperationType type, byte[] request) {
      return BinaryMethod.of(type).readRequest(request);
    }

    @Override
    byte[] writeReply(OperationType type, Object result) {
      return BinaryMethod.of(type).writeReply(result);
    }

    @Override
    Object readReply(Operation<?> operation, byte[] reply) {
      return BinaryMethod.of(operation.type()).readReply(reply);
    }
  };

  abstract byte[] writeRequest(Operation<?> operation);

  abstract Operation<?> readRequest(OperationType type, byte[] request);

  abstract byte[] writeReply(OperationType type, Object result);

  abstract Object readReply(Operation<?> operation, byte[] reply);
}
