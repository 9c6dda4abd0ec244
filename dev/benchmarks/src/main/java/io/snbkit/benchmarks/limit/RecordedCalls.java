package io.snbkit.benchmarks.limit;

import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The calls of a real run in protobuf, the most compact encoding that we ship. Their file lasts
 * only from the run that records them to the runs that replay them.
 */
final class RecordedCalls {
  // More results would miss the processor's caches, which those of a real connector do not.
  static final int KEPT_OF_EACH_TYPE = 128;

  /** The size of a request, and its answer. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Call(OperationType type, int requestBytes, byte[] answer) {
    Object result() {
      return BinaryMethod.of(type).readReply(answer);
    }
  }

  private final Map<OperationType, List<Call>> calls = new EnumMap<>(OperationType.class);

  void add(Operation<?> operation, Object result) {
    BinaryMethod<Operation<?>, Object> method = BinaryMethod.of(operation.type());
    add(
        new Call(
            operation.type(), method.writeRequest(operation).length, method.writeReply(result)));
  }

  private synchronized void add(Call call) {
    calls.computeIfAbsent(call.type(), unused -> new ArrayList<>()).add(call);
  }

  synchronized List<Call> of(OperationType type) {
    return calls.getOrDefault(type, List.of());
  }

  /** Writes evenly spaced quantiles of each type's sizes, which keeps their distribution. */
  synchronized void write(Path file) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (List<Call> all : calls.values()) {
        all.sort(Comparator.comparingInt(call -> call.requestBytes() + call.answer().length));
        int kept = Math.min(KEPT_OF_EACH_TYPE, all.size());
        for (int i = 0; i < kept; i++) {
          Call call = all.get((int) ((i + 0.5) * all.size() / kept));
          out.writeUTF(call.type().name());
          out.writeInt(call.requestBytes());
          out.writeInt(call.answer().length);
          out.write(call.answer());
        }
      }
    }
  }

  static RecordedCalls read(Path file) throws IOException {
    RecordedCalls read = new RecordedCalls();
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      while (in.available() > 0) {
        read.add(
            new Call(
                OperationType.valueOf(in.readUTF()), in.readInt(), in.readNBytes(in.readInt())));
      }
    }
    return read;
  }
}
