package io.snbkit.fuzz;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.JsonRequests;
import io.snbkit.protocol.http.Problem;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.protocol.remote.InfoMessage;
import io.snbkit.protocol.remote.StreamAnswer;
import io.snbkit.protocol.remote.StreamCall;
import io.snbkit.protocol.remote.StreamFailure;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.testkit.Examples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The requests and replies of both protocols. */
final class WireParsers {
  private static final Step WRITE =
      new Step(Step.Action.WRITE, Item.edge(Item.person(1), Item.post(2)), 3, List.of(0));
  private static final Step READ = Step.of(Step.Action.READ, Item.person(1), 0);
  private static final Observation SEEN = Observation.of(1, List.of(2L, 3L));
  private static final Presence PARTIAL = Presence.partial("a tag is missing");
  private static final byte[] PADDING =
      UnknownFieldSet.newBuilder()
          .addField(
              1000,
              UnknownFieldSet.Field.newBuilder()
                  .addLengthDelimited(ByteString.copyFrom(new byte[Wire.MAX_REQUEST_VALUES]))
                  .build())
          .build()
          .toByteArray();

  private static final List<Exchange<?, ?>> TRANSACTIONS =
      List.of(
          new Exchange<>(
              TransactionCall.DESCRIBE,
              new TransactionCall.Empty(),
              new TransactionInfo(List.of(Isolation.values()), true, true)),
          new Exchange<>(
              TransactionCall.BEGIN,
              new TransactionCall.Begin(Isolation.SNAPSHOT, true),
              new TransactionCall.Handle("a")),
          new Exchange<>(TransactionCall.RUN_STEP, new TransactionCall.NextStep("a", READ), SEEN),
          new Exchange<>(
              TransactionCall.IS_WAITING,
              new TransactionCall.Handle("a"),
              new TransactionCall.WaitState(true)),
          new Exchange<>(
              TransactionCall.EXECUTE,
              new Program(Isolation.SERIALIZABLE, List.of(READ, WRITE, Step.COMMIT)),
              new Program.Result(true, List.of(SEEN, Observation.NOTHING))));

  private record Exchange<Q, R>(TransactionCall<Q, R> call, Q request, R reply) {
    Parser protobufRequest() {
      return WireParsers.request(BinaryMethod.carrying(call), request);
    }

    Parser protobufReply() {
      return WireParsers.reply(BinaryMethod.carrying(call), reply);
    }
  }

  private WireParsers() {}

  static List<Parser> jsonRequests() {
    List<Parser> parsers = new ArrayList<>();
    for (OperationType type : OperationType.values()) {
      parsers.add(
          new Parser(
              JsonCodec.write(Examples.operation(type)),
              json -> JsonRequests.operation(type, json)));
    }
    for (Exchange<?, ?> one : TRANSACTIONS) {
      parsers.add(
          new Parser(
              RecordJson.write(one.request()),
              json -> JsonRequests.record(one.call().request(), json)));
    }
    return parsers;
  }

  static List<Parser> jsonReplies() {
    List<Parser> parsers = new ArrayList<>();
    for (OperationType type : OperationType.values()) {
      Operation<?> operation = Examples.operation(type);
      parsers.add(
          new Parser(
              JsonCodec.write(Examples.result(type)), json -> JsonCodec.reply(operation, json)));
    }
    for (Exchange<?, ?> one : TRANSACTIONS) {
      parsers.add(
          new Parser(
              RecordJson.write(one.reply()), json -> RecordJson.reply(one.call().reply(), json)));
    }
    parsers.add(
        new Parser(RecordJson.write(PARTIAL), json -> RecordJson.reply(Presence.class, json)));
    parsers.add(
        new Parser(
            JsonCodec.write(new TreeMap<>(Map.of("name", "a", "operations", List.of("IC1")))),
            JsonCodec::info));
    parsers.add(
        new Parser(
            JsonCodec.write(Problem.of(new NotFoundException("no such person"))),
            json ->
                requireNonNull(
                    Problem.read("server", 404, json, (code, why) -> code.exception(why, null)))));
    return parsers;
  }

  static List<Parser> protobufRequests() {
    List<Parser> parsers = new ArrayList<>();
    for (OperationType type : OperationType.values()) {
      parsers.add(request(BinaryMethod.of(type), Examples.operation(type)));
    }
    TRANSACTIONS.forEach(one -> parsers.add(one.protobufRequest()));
    parsers.add(request(BinaryMethod.RUN, new StreamCall(BinaryMethod.INFO.name(), new byte[1])));
    return parsers;
  }

  static List<Parser> protobufReplies() {
    List<Parser> parsers = new ArrayList<>();
    for (OperationType type : OperationType.values()) {
      parsers.add(reply(BinaryMethod.of(type), Examples.result(type)));
    }
    TRANSACTIONS.forEach(one -> parsers.add(one.protobufReply()));
    parsers.add(reply(BinaryMethod.probing(OperationType.IU1), PARTIAL));
    parsers.add(
        new Parser(
            BinaryMethod.INFO.writeReply(InfoMessage.of(BackendInfo.complete("a"))),
            bytes -> BinaryMethod.INFO.readReply(bytes).toInfo()));
    StreamFailure example = GrpcErrors.toStreamFailure(new NotFoundException("no such person"));
    parsers.add(
        new Parser(
            BinaryMethod.RUN.writeReply(new StreamAnswer(null, example)),
            bytes -> {
              StreamFailure failure = BinaryMethod.RUN.readReply(bytes).failure();
              if (failure != null) {
                GrpcErrors.fromStatus(GrpcErrors.asStatus(failure));
              }
            }));
    return parsers;
  }

  /** The server counts the values of large requests only, so each input is also read padded. */
  private static <Q> Parser request(BinaryMethod<Q, ?> method, Q example) {
    return new Parser(
        method.writeRequest(example),
        bytes -> {
          byte[] padded = Arrays.copyOf(PADDING, PADDING.length + bytes.length);
          System.arraycopy(bytes, 0, padded, PADDING.length, bytes.length);
          method.readRequest(padded);
          method.readRequest(bytes);
        });
  }

  private static <R> Parser reply(BinaryMethod<?, R> method, R example) {
    return new Parser(method.writeReply(example), method::readReply);
  }
}
