package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import io.grpc.CallOptions;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.StatusException;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.ClientCalls;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.grpc.GrpcErrors;
import io.snbkit.protocol.grpc.v1.CallStreamGrpc;
import io.snbkit.protocol.grpc.v1.StreamCall;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.remote.StreamAnswer;
import io.snbkit.sdk.SnbException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/**
 * Sends what the connectors would refuse to. Each call returns {@code ok}, or a code and a message.
 */
final class RawCalls implements AutoCloseable {
  private static final MethodDescriptor.Marshaller<ByteString> BYTES =
      new MethodDescriptor.Marshaller<>() {
        @Override
        public InputStream stream(ByteString bytes) {
          return bytes.newInput();
        }

        @Override
        public ByteString parse(InputStream in) {
          try {
            return ByteString.readFrom(in);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        }
      };

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final String httpUrl;
  private final ManagedChannel channel;

  RawCalls(String httpUrl, String grpcUrl) {
    this.httpUrl = httpUrl;
    channel =
        Grpc.newChannelBuilder(
                URI.create(grpcUrl).getAuthority(), InsecureChannelCredentials.create())
            .build();
  }

  String http(String route, String json) throws Exception {
    HttpResponse<byte[]> response =
        client.send(
            HttpRequest.newBuilder(URI.create(httpUrl + "/v1/" + route))
                .POST(HttpRequest.BodyPublishers.ofByteArray(json.getBytes(UTF_8)))
                .build(),
            HttpResponse.BodyHandlers.ofByteArray());
    JsonNode problem = JsonCodec.tree(response.body());
    return response.statusCode() == 200
        ? "ok"
        : problem.path("code").asText() + ": " + problem.path("detail").asText();
  }

  String unary(String method, ByteString request) {
    return unary(method, request, CallOptions.DEFAULT);
  }

  private String unary(String method, ByteString request, CallOptions options) {
    try {
      ClientCalls.blockingUnaryCall(
          channel,
          MethodDescriptor.newBuilder(BYTES, BYTES)
              .setType(MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(method)
              .build(),
          options,
          request);
      return "ok";
    } catch (StatusRuntimeException e) {
      return outcome(e);
    }
  }

  String compressed(String method, ByteString request) {
    return unary(method, request, CallOptions.DEFAULT.withCompression("gzip"));
  }

  String stream(String method, ByteString request) throws InterruptedException {
    var stream = CallStreamGrpc.newBlockingV2Stub(channel).run();
    try {
      stream.write(StreamCall.newBuilder().setMethod(method).setRequest(request).build());
      StreamAnswer answer = BinaryMethod.RUN.readReply(stream.read().toByteArray());
      stream.halfClose();
      return answer.response() != null ? "ok" : outcome(GrpcErrors.asStatus(answer.failure()));
    } catch (StatusException e) {
      return outcome(e.getStatus().asRuntimeException(e.getTrailers()));
    }
  }

  private static String outcome(StatusRuntimeException status) {
    SnbException failure = GrpcErrors.fromStatus(status).orElseThrow(() -> status);
    return failure.code().id() + ": " + failure.getMessage();
  }

  @Override
  public void close() {
    channel.shutdownNow();
  }
}
