package io.snbkit.benchmarks.jmh;

import io.snbkit.benchmarks.ReadSample;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Times encoding and decoding at each end of a call, with the engine's real answers. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class CodecBenchmark extends MeanMicros {
  private static final int CALLS = 16;

  @Param public OperationType type;

  @Param public Codec codec;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Call(Operation<?> operation, Object result, byte[] request, byte[] reply) {}

  List<Call> calls;
  private int next;

  @Setup
  public void record(LoadedData data) {
    boolean update = type.kind() == OperationType.Kind.UPDATE;
    List<? extends Operation<?>> operations =
        update ? data.updates() : ReadSample.of(data.folder, type);
    try (Backend engine = data.engine()) {
      calls =
          operations.stream()
              .filter(operation -> operation.type() == type)
              .limit(CALLS)
              .map(operation -> call(operation, update ? Done.INSTANCE : engine.execute(operation)))
              .toList();
    }
  }

  private Call call(Operation<?> operation, Object result) {
    return new Call(
        operation, result, codec.writeRequest(operation), codec.writeReply(type, result));
  }

  private Call nextCall() {
    next = (next + 1) % calls.size();
    return calls.get(next);
  }

  @Benchmark
  public void client(Blackhole sink) {
    Call call = nextCall();
    sink.consume(codec.writeRequest(call.operation()));
    sink.consume(codec.readReply(call.operation(), call.reply()));
  }

  @Benchmark
  public void server(Blackhole sink) {
    Call call = nextCall();
    sink.consume(codec.readRequest(type, call.request()));
    sink.consume(codec.writeReply(type, call.result()));
  }
}
