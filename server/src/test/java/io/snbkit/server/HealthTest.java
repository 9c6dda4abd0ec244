package io.snbkit.server;

import static io.grpc.health.v1.HealthCheckResponse.ServingStatus.NOT_SERVING;
import static io.grpc.health.v1.HealthCheckResponse.ServingStatus.SERVING;
import static org.assertj.core.api.Assertions.assertThat;

import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.health.v1.HealthCheckRequest;
import io.grpc.health.v1.HealthCheckResponse;
import io.grpc.health.v1.HealthGrpc;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Both protocols' health checks follow the backend. */
class HealthTest extends ClosingTest {
  private static final HealthCheckRequest ALL = HealthCheckRequest.getDefaultInstance();
  private static final Runnable UP = () -> {};
  private static final Runnable DOWN =
      () -> {
        throw new UnavailableException("cannot reach db.internal");
      };

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private volatile Runnable database = UP;
  private SnbServer server;
  private HealthGrpc.HealthBlockingStub grpc;

  @BeforeEach
  void start() {
    Backend backend =
        new ForwardingBackend() {
          @Override
          protected Backend target() {
            return FakeBackends.canned();
          }

          @Override
          public BackendInfo info() {
            database.run();
            return super.info();
          }
        };
    Runnable failingReset =
        () -> {
          database = DOWN;
          database.run();
        };
    server = closing(SnbServer.start(backend, ServerOptions.FREE_PORTS.withReset(failingReset)));
    ManagedChannel channel =
        Grpc.newChannelBuilder(
                URI.create(server.grpcUrl()).getAuthority(), InsecureChannelCredentials.create())
            .build();
    closing(channel::shutdownNow);
    grpc = HealthGrpc.newBlockingStub(channel).withDeadlineAfter(1, TimeUnit.MINUTES);
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(server.httpUrl() + path));
  }

  private CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
    return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  private void assertHealthy(boolean healthy) {
    HttpResponse<String> answer = send(request("/healthz")).join();
    assertThat(answer.statusCode()).isEqualTo(healthy ? 200 : 503);
    assertThat(answer.body()).as("what anyone may read").doesNotContain("db.internal");
    for (String service : List.of("", "snbkit.v1.Interactive")) {
      assertThat(grpc.check(ALL.toBuilder().setService(service).build()).getStatus())
          .isEqualTo(healthy ? SERVING : NOT_SERVING);
    }
  }

  @Slow
  @Test
  void aCheckFailsWhileTheDatabaseIsDown() {
    assertHealthy(true);
    database = DOWN;
    assertHealthy(false);
    database = UP;
    assertHealthy(true);
  }

  @Test
  void aCheckFailsAfterAResetThatLostTheBackend() {
    send(request("/v1/reset").POST(HttpRequest.BodyPublishers.ofString("{}"))).join();

    assertHealthy(false);
  }

  @Test
  @Slow
  void aWatcherHearsOfTheLossAndOfTheStop() {
    Iterator<HealthCheckResponse> watch = grpc.watch(ALL);
    assertThat(watch.next().getStatus()).isEqualTo(SERVING);
    database = DOWN;
    assertThat(watch.next().getStatus()).isEqualTo(NOT_SERVING);
    database = UP;
    assertThat(watch.next().getStatus()).isEqualTo(SERVING);
    server.stop();
    assertThat(watch.next().getStatus()).isEqualTo(NOT_SERVING);
  }

  @Slow
  @Test
  void aSilentDatabaseFailsTheChecksAndHoldsUpNoOtherRequest() {
    CompletableFuture<String> askedOn = new CompletableFuture<>();
    CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
    database =
        () -> {
          try (Cancellation.Registration unused =
              Cancellation.current().onRequest(() -> cancelled.complete(true))) {
            askedOn.complete(Thread.currentThread().getName());
            cancelled.join();
          }
          DOWN.run();
        };

    List<CompletableFuture<HttpResponse<String>>> checks =
        Stream.generate(() -> send(request("/healthz"))).limit(20).toList();

    assertThat(askedOn.join()).isEqualTo("snbkit-call");
    assertThat(send(request("/openapi.yaml")).join().statusCode()).isEqualTo(200);
    assertThat(checks).allMatch(check -> check.join().statusCode() == 503);
    assertThat(cancelled).succeedsWithin(Duration.ofMinutes(1));
    database = UP;
    assertHealthy(true);
  }
}
