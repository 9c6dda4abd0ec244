package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.Message;
import io.grpc.CallOptions;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.health.v1.HealthCheckRequest;
import io.grpc.health.v1.HealthCheckResponse;
import io.grpc.health.v1.HealthGrpc;
import io.grpc.reflection.v1.ServerReflectionGrpc;
import io.grpc.reflection.v1.ServerReflectionRequest;
import io.grpc.reflection.v1.ServiceResponse;
import io.grpc.stub.ClientCalls;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.grpc.GrpcMethods;
import io.snbkit.protocol.grpc.v1.BeginRequest;
import io.snbkit.protocol.grpc.v1.CallStreamGrpc;
import io.snbkit.protocol.grpc.v1.FriendRecommendationRequest;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.protocol.grpc.v1.NewTopicsRequest;
import io.snbkit.protocol.grpc.v1.NewTopicsResponse;
import io.snbkit.protocol.grpc.v1.PersonProfileRequest;
import io.snbkit.protocol.grpc.v1.RunStepRequest;
import io.snbkit.protocol.grpc.v1.SnbProto;
import io.snbkit.protocol.grpc.v1.StreamAnswer;
import io.snbkit.protocol.grpc.v1.StreamCall;
import io.snbkit.protocol.grpc.v1.TransactionsGrpc;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the server to {@code snb.proto}, through the stubs that protoc makes of it. */
class ProtoTest {
  private static final long UNKNOWN_ID = -404;
  private static final List<Operation<?>> RECEIVED = new CopyOnWriteArrayList<>();

  private static SnbServer server;
  private static ManagedChannel channel;

  @BeforeAll
  static void start() {
    server =
        SnbServer.start(
            FakeBackends.answering(
                operation -> {
                  RECEIVED.add(operation);
                  if (operation.equals(new PersonProfile(UNKNOWN_ID))) {
                    throw new NotFoundException("中".repeat(10_000));
                  }
                  return Examples.result(operation.type());
                }),
            ServerOptions.FREE_PORTS);
    channel =
        Grpc.newChannelBuilder(
                URI.create(server.grpcUrl()).getAuthority(), InsecureChannelCredentials.create())
            .build();
  }

  @AfterAll
  static void stop() {
    channel.shutdownNow();
    server.close();
  }

  @ParameterizedTest
  @EnumSource(OperationType.class)
  void eachValueIsInTheFieldOfItsName(OperationType type) throws Exception {
    BinaryMethod<Operation<?>, Object> method = BinaryMethod.of(type);
    Descriptors.MethodDescriptor declared =
        SnbProto.getDescriptor()
            .findServiceByName("Interactive")
            .findMethodByName(type.operationClass().getSimpleName());
    Message request =
        DynamicMessage.parseFrom(
            declared.getInputType(), method.writeRequest(Examples.operation(type)));
    Message response =
        DynamicMessage.parseFrom(
            declared.getOutputType(),
            ClientCalls.blockingUnaryCall(
                channel,
                GrpcMethods.unary(method.name()),
                CallOptions.DEFAULT,
                request.toByteArray()));
    assertThat(RECEIVED).last().isEqualTo(Examples.operation(type));
    assertThat(JsonCodec.toTree(byName(request)))
        .isEqualTo(JsonCodec.toTree(Examples.operation(type)));
    JsonNode reply = JsonCodec.toTree(byName(response));
    assertThat(OperationSchema.of(type).returnsList() ? reply.get("rows") : reply)
        .isEqualTo(JsonCodec.toTree(Examples.result(type)));
  }

  private static Object byName(Object value) {
    if (value instanceof Message message) {
      return message.getDescriptorForType().getFields().stream()
          .collect(
              Collectors.toMap(
                  Descriptors.FieldDescriptor::getJsonName,
                  field -> byName(message.getField(field))));
    }
    return value instanceof List<?> list ? list.stream().map(ProtoTest::byName).toList() : value;
  }

  @Test
  void anAbsentLimitIsTheBenchmarks() {
    NewTopicsResponse response =
        InteractiveGrpc.newBlockingStub(channel)
            .newTopics(
                NewTopicsRequest.newBuilder()
                    .setPersonId(7)
                    .setStartDate(8)
                    .setDurationDays(9)
                    .build());
    assertThat(RECEIVED).last().isEqualTo(new NewTopics(7, Instant.ofEpochMilli(8), 9, 10));
    assertThat(response.getRowsCount()).isEqualTo(2);
  }

  @Test
  void aWrongParameterIsAnInvalidArgument() {
    assertThatThrownBy(
            () ->
                InteractiveGrpc.newBlockingStub(channel)
                    .friendRecommendation(FriendRecommendationRequest.getDefaultInstance()))
        .hasMessage("INVALID_ARGUMENT: month is 0; give 1 to 12");
  }

  @Test
  void aLongErrorFitsInTheTrailersThatAClientTakesByDefault() {
    PersonProfileRequest request =
        PersonProfileRequest.newBuilder().setPersonId(UNKNOWN_ID).build();
    assertThatThrownBy(() -> InteractiveGrpc.newBlockingStub(channel).personProfile(request))
        .hasMessage("NOT_FOUND: " + "中".repeat(800) + "...");
  }

  @Test
  void aTransactionRequestWithAPartLeftOutIsAnInvalidArgument() {
    var stub = TransactionsGrpc.newBlockingStub(channel);
    assertThatThrownBy(() -> stub.begin(BeginRequest.getDefaultInstance()))
        .hasMessageStartingWith("INVALID_ARGUMENT: isolation is ISOLATION_UNSPECIFIED");
    assertThatThrownBy(() -> stub.runStep(RunStepRequest.getDefaultInstance()))
        .hasMessageStartingWith("INVALID_ARGUMENT: step is missing");
  }

  @Test
  void healthAndReflectionDescribeTheService() throws Exception {
    assertThat(
            HealthGrpc.newBlockingStub(channel)
                .check(HealthCheckRequest.newBuilder().setService("snbkit.v1.Interactive").build())
                .getStatus())
        .isEqualTo(HealthCheckResponse.ServingStatus.SERVING);
    var reflection = ServerReflectionGrpc.newBlockingV2Stub(channel).serverReflectionInfo();
    reflection.write(
        ServerReflectionRequest.newBuilder()
            .setFileContainingSymbol("snbkit.v1.Interactive")
            .build());
    FileDescriptorProto served =
        FileDescriptorProto.parseFrom(
            reflection.read().getFileDescriptorResponse().getFileDescriptorProto(0));
    assertThat(served).isEqualTo(SnbProto.getDescriptor().toProto());
    assertThat(served.getService(0).getMethodCount()).as("the operations and Info").isEqualTo(30);
  }

  @Test
  void everyServiceHasAHealthAndAReflectedSchema() throws Exception {
    var reflection = ServerReflectionGrpc.newBlockingV2Stub(channel).serverReflectionInfo();
    for (String name : List.of("Transactions", "Probes", "Administration", "CallStream")) {
      String service = "snbkit.v1." + name;
      reflection.write(
          ServerReflectionRequest.newBuilder().setFileContainingSymbol(service).build());

      assertThat(reflection.read().hasFileDescriptorResponse()).isTrue();
      assertThat(
              HealthGrpc.newBlockingStub(channel)
                  .check(HealthCheckRequest.newBuilder().setService(service).build())
                  .getStatus())
          .isEqualTo(HealthCheckResponse.ServingStatus.SERVING);
    }
  }

  @Test
  void reflectionListsItselfAndHealthBesideTheOtherServices() throws Exception {
    var reflection = ServerReflectionGrpc.newBlockingV2Stub(channel).serverReflectionInfo();
    reflection.write(ServerReflectionRequest.newBuilder().setListServices("").build());

    assertThat(reflection.read().getListServicesResponse().getServiceList())
        .map(ServiceResponse::getName)
        .hasSize(8)
        .containsAll(GrpcStandardServices.NAMES);
  }

  @Test
  void aHealthCheckTakesNoLargeRequest() {
    HealthCheckRequest request =
        HealthCheckRequest.newBuilder().setService("x".repeat(100_000)).build();
    assertThatThrownBy(() -> HealthGrpc.newBlockingStub(channel).check(request))
        .hasMessageStartingWith("INVALID_ARGUMENT: the request is over the limit of 100000 bytes");
  }

  private static StreamCall streamCall(String method, ByteString request) {
    return StreamCall.newBuilder()
        .setMethod("snbkit.v1.Interactive/" + method)
        .setRequest(request)
        .build();
  }

  @Test
  void aStreamAnswersInOrderAlsoWhatWasSentAheadAndGoesOnAfterAFailure() throws Exception {
    var stream = CallStreamGrpc.newBlockingV2Stub(channel).run();
    List<OperationType> types =
        List.of(OperationType.IC1, OperationType.IS1, OperationType.IU8, OperationType.IS3);
    stream.write(streamCall("Nothing", ByteString.EMPTY));
    stream.write(streamCall("PersonProfile", ByteString.copyFromUtf8("\7")));
    stream.write(streamCall("Info", ByteString.copyFromUtf8("\7")));
    for (OperationType type : types) {
      byte[] request = BinaryMethod.of(type).writeRequest(Examples.operation(type));
      stream.write(streamCall(type.operationClass().getSimpleName(), ByteString.copyFrom(request)));
    }
    stream.halfClose();

    assertThat(stream.read().getFailure().getStatus()).isEqualTo(Status.Code.UNIMPLEMENTED.value());
    assertThat(stream.read().getFailure().getSnbError()).isEqualTo("invalid-argument");
    assertThat(stream.read().getFailure().getSnbError()).isEqualTo("invalid-argument");
    for (OperationType type : types) {
      StreamAnswer answer = stream.read();
      assertThat(answer.hasResponse()).isTrue();
      assertThat(answer.getResponse().toByteArray())
          .isEqualTo(BinaryMethod.of(type).writeReply(Examples.result(type)));
    }
    assertThat(stream.read()).isNull();
  }
}
