package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.protobuf.Empty;
import io.grpc.CallOptions;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.health.v1.HealthCheckRequest;
import io.grpc.health.v1.HealthGrpc;
import io.grpc.protobuf.ProtoUtils;
import io.grpc.reflection.v1.ServerReflectionGrpc;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import io.snbkit.protocol.grpc.GrpcMethods;
import io.snbkit.protocol.grpc.v1.AdministrationGrpc;
import io.snbkit.protocol.grpc.v1.CallStreamGrpc;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.protocol.grpc.v1.ProbesGrpc;
import io.snbkit.protocol.grpc.v1.TransactionsGrpc;
import io.snbkit.protocol.http.Routes;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.HeldBackend;
import io.snbkit.testkit.Slow;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tries every route and method of the contracts, through clients that are not ours. */
class TokenTest extends ClosingTest {
  private static final String TOKEN = "right-token";
  private static final String REFUSALS =
      """
      , has none
      Bearer wrong-token, token is wrong
      Bearer right-toke, token is wrong
      Bearer right-token2, token is wrong
      Basic right-token, holds none
      right-token, holds none
      """;

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final HeldBackend backend = new HeldBackend();

  private SnbServer start(ServerOptions options) {
    backend.close();
    return closing(SnbServer.start(backend, options.withReset(() -> backend.started.add(null))));
  }

  private HttpResponse<String> send(String method, String url, String header, String value)
      throws Exception {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(url))
            .method(method, HttpRequest.BodyPublishers.ofString("{\"personId\": 1}"));
    return http.send(
        (value == null ? request : request.header(header, value)).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  @Slow
  @ParameterizedTest
  @CsvSource(textBlock = REFUSALS)
  void everyRouteButTheHealthCheckRefuses(String header, String cause) throws Exception {
    String url = start(ServerOptions.FREE_PORTS.withToken(TOKEN)).httpUrl();
    List<String> paths = new ArrayList<>(List.of("/", "/healthz/", "/healthz/../v1/info"));
    new YAMLMapper()
        .readTree(Routes.openApi())
        .get("paths")
        .fieldNames()
        .forEachRemaining(paths::add);
    assertThat(paths.remove("/healthz")).isTrue();
    for (String path : paths) {
      for (String method : List.of("GET", "POST", "DELETE")) {
        HttpResponse<String> response = send(method, url + path, "Authorization", header);
        assertThat(response.statusCode()).as("%s %s", method, path).isEqualTo(401);
        assertThat(response.headers().firstValue("WWW-Authenticate")).hasValue("Bearer");
        assertThat(response.body())
            .contains("unauthenticated", cause)
            .doesNotContain("right-", "wrong-");
      }
    }
    assertThat(backend.started).isEmpty();
    for (String method : List.of("GET", "HEAD")) {
      assertThat(send(method, url + "/healthz", "Authorization", header).statusCode())
          .isEqualTo(200);
    }
    assertThat(
            send("POST", url + "/v1/operations/IS1", "Authorization", "bearer " + TOKEN)
                .statusCode())
        .isEqualTo(200);
  }

  @ParameterizedTest
  @CsvSource(textBlock = REFUSALS)
  void everyMethodButTheHealthCheckRefuses(String header, String cause) {
    String url = start(ServerOptions.FREE_PORTS.withToken(TOKEN)).grpcUrl();
    Metadata headers = new Metadata();
    if (header != null) {
      headers.put(GrpcMethods.AUTHORIZATION, header);
    }
    ManagedChannel channel =
        Grpc.newChannelBuilder(URI.create(url).getAuthority(), InsecureChannelCredentials.create())
            .intercept(MetadataUtils.newAttachHeadersInterceptor(headers))
            .build();
    closing(channel::shutdownNow);
    MethodDescriptor.Marshaller<Empty> empty = ProtoUtils.marshaller(Empty.getDefaultInstance());
    List<MethodDescriptor<?, ?>> methods =
        Stream.of(
                InteractiveGrpc.getServiceDescriptor(),
                TransactionsGrpc.getServiceDescriptor(),
                ProbesGrpc.getServiceDescriptor(),
                AdministrationGrpc.getServiceDescriptor(),
                CallStreamGrpc.getServiceDescriptor(),
                ServerReflectionGrpc.getServiceDescriptor(),
                io.grpc.reflection.v1alpha.ServerReflectionGrpc.getServiceDescriptor())
            .flatMap(service -> service.getMethods().stream())
            .toList();
    for (MethodDescriptor<?, ?> method : methods) {
      assertThatThrownBy(
              () ->
                  ClientCalls.blockingUnaryCall(
                      channel,
                      method.toBuilder(empty, empty).build(),
                      CallOptions.DEFAULT,
                      Empty.getDefaultInstance()))
          .as(method.getFullMethodName())
          .hasMessageStartingWith("UNAUTHENTICATED")
          .hasMessageContaining(cause);
    }
    assertThat(backend.started).isEmpty();
    assertThat(
            HealthGrpc.newBlockingStub(channel)
                .check(HealthCheckRequest.getDefaultInstance())
                .getStatus())
        .hasToString("SERVING");
  }

  @Test
  void aWebPageCannotUseAServerWithoutAToken() throws Exception {
    String url = start(ServerOptions.FREE_PORTS).httpUrl();
    assertThat(send("POST", url + "/v1/reset", "Origin", "https://example.org").body())
        .contains("web pages");
    assertThat(backend.started).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.0.0.0", "::", "192.0.2.1"})
  void beyondLoopbackTakesATokenOrAnExplicitWish(String host) {
    ServerOptions exposed = ServerOptions.FREE_PORTS.withHost(host);
    assertThatThrownBy(() -> start(exposed))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("SNBKIT_TOKEN", "--allow-unauthenticated");
    assertThat(exposed.withToken(TOKEN).checkedAddress())
        .isEqualTo(exposed.allowingUnauthenticated().checkedAddress());
  }
}
