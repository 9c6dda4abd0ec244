package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Vertex;
import io.snbkit.files.binary.RecordBytes;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.JsonRequests;
import io.snbkit.protocol.http.Problem;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.Examples;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** What is encoded comes back equal. The generators have the extreme values among their own. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class RoundTripTest {
  record Answer(OperationType type, Object result) {}

  record Exchange(TransactionCall<?, ?> call, Object request, Object reply) {}

  private static <K, T> Arbitrary<T> anyOf(List<K> kinds, Function<K, Arbitrary<T>> each) {
    return Arbitraries.oneOf(kinds.stream().map(each).toList());
  }

  @Provide
  Arbitrary<Operation<?>> operations() {
    return anyOf(List.of(OperationType.values()), type -> AnyRecord.of(type.operationClass()))
        .map(operation -> (Operation<?>) operation);
  }

  @Property(seed = "1", tries = 1000)
  void anOperation(@ForAll("operations") Operation<?> sent) {
    BinaryMethod<Operation<?>, Object> method = BinaryMethod.of(sent.type());

    assertThat(JsonRequests.operation(sent.type(), JsonCodec.write(sent))).isEqualTo(sent);
    assertThat(method.readRequest(method.writeRequest(sent))).isEqualTo(sent);
  }

  @Provide
  Arbitrary<Answer> answers() {
    return anyOf(
        List.of(OperationType.values()),
        type -> {
          OperationSchema schema = OperationSchema.of(type);
          Arbitrary<Object> row = AnyRecord.of(schema.row());
          return (schema.returnsList() ? row.list().ofMaxSize(3).asGeneric() : row)
              .map(result -> new Answer(type, result));
        });
  }

  @Property(seed = "2", tries = 1000)
  void aResult(@ForAll("answers") Answer sent) {
    BinaryMethod<Operation<?>, Object> method = BinaryMethod.of(sent.type());
    Object read = JsonCodec.reply(Examples.operation(sent.type()), JsonCodec.write(sent.result()));

    assertThat(read).isEqualTo(sent.result());
    assertThat(method.readReply(method.writeReply(sent.result()))).isEqualTo(sent.result());
  }

  @Provide
  Arbitrary<Exchange> exchanges() {
    return anyOf(
        TransactionCall.ALL,
        call ->
            Combinators.combine(AnyRecord.of(call.request()), AnyRecord.of(call.reply()))
                .as((request, reply) -> new Exchange(call, request, reply)));
  }

  @Property(seed = "3", tries = 500)
  void aTransactionCall(@ForAll("exchanges") Exchange sent) {
    crosses(sent.call(), sent);
  }

  private static <Q, R> void crosses(TransactionCall<Q, R> call, Exchange sent) {
    Q request = call.request().cast(sent.request());
    R reply = call.reply().cast(sent.reply());
    BinaryMethod<Q, R> method = BinaryMethod.carrying(call);

    assertThat(JsonRequests.record(call.request(), RecordJson.write(request))).isEqualTo(request);
    assertThat(RecordJson.reply(call.reply(), RecordJson.write(reply))).isEqualTo(reply);
    assertThat(method.readRequest(method.writeRequest(request))).isEqualTo(request);
    assertThat(method.readReply(method.writeReply(reply))).isEqualTo(reply);
  }

  @Provide
  Arbitrary<Presence> presences() {
    return AnyRecord.of(Presence.class).map(Presence.class::cast);
  }

  @Property(seed = "4", tries = 100)
  void aProbesAnswer(@ForAll("presences") Presence sent) {
    assertThat(RecordJson.reply(Presence.class, RecordJson.write(sent))).isEqualTo(sent);
    BinaryMethod<Operation<?>, Presence> probe = BinaryMethod.probing(OperationType.IU1);
    assertThat(probe.readReply(probe.writeReply(sent))).isEqualTo(sent);
  }

  @Provide
  Arbitrary<String> messages() {
    return AnyRecord.texts().filter(text -> !text.isEmpty());
  }

  @Property(seed = "5", tries = 200)
  void anError(@ForAll ErrorCode code, @ForAll("messages") String message) {
    SnbException sent = code.exception(message, null);
    Problem problem = Problem.of(sent);

    assertThat(
            List.of(
                Problem.read(
                    "url",
                    problem.status(),
                    JsonCodec.write(problem),
                    (unclear, text) -> unclear.exception(text, null)),
                GrpcErrors.fromStatus(GrpcErrors.toStatus(sent)).orElseThrow(),
                GrpcErrors.fromStatus(GrpcErrors.asStatus(GrpcErrors.toStreamFailure(sent)))
                    .orElseThrow()))
        .allSatisfy(read -> assertThat(read).hasSameClassAs(sent).hasMessage(message));
  }

  @Provide
  Arbitrary<List<Object>> storedRecords() {
    List<Class<?>> types =
        Stream.of(Update.class, Vertex.class)
            .<Class<?>>flatMap(type -> Stream.of(type.getPermittedSubclasses()))
            .toList();
    return anyOf(types, type -> AnyRecord.of(type)).list().ofMaxSize(12);
  }

  @Property(seed = "6", tries = 200)
  void recordsAsBytes(@ForAll("storedRecords") List<Object> sent) {
    RecordBytes out = new RecordBytes();
    sent.forEach(out::putRecord);
    ByteBuffer in = ByteBuffer.wrap(out.take());

    for (Object record : sent) {
      assertThat(RecordBytes.getRecord(in, RecordSchema.of(record.getClass()))).isEqualTo(record);
    }
    assertThat(in.remaining()).isZero();
  }
}
