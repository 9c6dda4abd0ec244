package io.snbkit.fuzz;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.grpc.GrpcMethod;
import io.snbkit.protocol.grpc.RequestValueLimit;
import io.snbkit.protocol.grpc.v1.StreamFailure;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.JsonRequests;
import io.snbkit.protocol.http.Problem;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.InvalidArgumentException;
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
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The requests and replies of both protocols. */
final class WireParsers {
  private static final Step WRITE =
      new Step(Step.Action.WRITE, Item.edge(Item.person(1), Item.post(2)), 3, List.of(0));
  private static final Step READ = Step.of(Step.Action.READ, Item.person(1), 0);
  private static final Observation SEEN = Observation.of(1, List.of(2L, 3L));
  private static final Presence PARTIAL = Presence.partial("a tag is missing");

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
      GrpcMethod<Q, R> method = GrpcMethod.carrying(call);
      return counted(method.writeRequest(request), method::readRequest);
    }

    Parser protobufReply() {
      GrpcMethod<Q, R> method = GrpcMethod.carrying(call);
      return protobuf(method.writeReply(reply), method::readReply);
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
      GrpcMethod<Operation<?>, Object> method = GrpcMethod.of(type);
      parsers.add(counted(method.writeRequest(Examples.operation(type)), method::readRequest));
    }
    TRANSACTIONS.forEach(one -> parsers.add(one.protobufRequest()));
    return parsers;
  }

  static List<Parser> protobufReplies() {
    List<Parser> parsers = new ArrayList<>();
    for (OperationType type : OperationType.values()) {
      GrpcMethod<Operation<?>, Object> method = GrpcMethod.of(type);
      parsers.add(protobuf(method.writeReply(Examples.result(type)), method::readReply));
    }
    TRANSACTIONS.forEach(one -> parsers.add(one.protobufReply()));
    GrpcMethod<Operation<?>, Presence> probe = GrpcMethod.probing(OperationType.IU1);
    parsers.add(protobuf(probe.writeReply(PARTIAL), probe::readReply));
    parsers.add(
        protobuf(
            GrpcErrors.toStreamFailure(new NotFoundException("no such person")),
            failure -> GrpcErrors.fromStatus(GrpcErrors.asStatus((StreamFailure) failure))));
    return parsers;
  }

  /** The server counts the values of large requests only, which no input here is. */
  private static Parser counted(Message example, Consumer<Message> decode) {
    Parser parser = protobuf(example, decode);
    return new Parser(
        parser.example(),
        bytes -> {
          try {
            RequestValueLimit.enforce(
                example.getDescriptorForType(), CodedInputStream.newInstance(bytes));
          } catch (InvalidProtocolBufferException e) {
            throw new InvalidArgumentException("not protobuf", e);
          }
          parser.action().parse(bytes);
        });
  }

  private static Parser protobuf(Message example, Consumer<Message> decode) {
    return new Parser(
        example.toByteArray(),
        bytes -> {
          try {
            decode.accept(example.getParserForType().parseFrom(bytes));
          } catch (InvalidProtocolBufferException e) {
            throw new InvalidArgumentException("not protobuf", e);
          }
        });
  }
}
