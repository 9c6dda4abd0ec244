package io.snbkit.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.UnavailableException;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.RawClients;
import io.snbkit.testkit.Scrape;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SlowClientsTest extends ClosingTest {
  private static final String LATE = "snbkit_refused_requests_total{outcome=\"unavailable\"}";

  private final SnbServer server =
      closing(
          SnbServer.start(
              FakeBackends.canned(),
              ServerOptions.FREE_PORTS.withTransferTimeout(Duration.ofSeconds(2))));

  private String untilClosed(Socket socket) throws IOException {
    return new String(closing(socket).getInputStream().readAllBytes(), UTF_8);
  }

  @Test
  @Slow
  void aStalledRequestIsDroppedAndAnIdleConnectionIsNot() throws IOException {
    String health = "GET /healthz HTTP/1.1\r\nHost: x\r\n";
    Socket idle = RawClients.sending(server.httpUrl(), health + "\r\n");
    Socket inHeaders = RawClients.sending(server.httpUrl(), health);
    Socket inBody = RawClients.stalledHttp(server.httpUrl(), 10);
    Socket refused =
        RawClients.sending(server.httpUrl(), "POST /nothing HTTP/1.1\r\nContent-Length: 9\r\n\r\n");
    closing(RawClients.stalledGrpc(server.grpcUrl(), 1));
    closing(RawClients.stalledGrpc(server.grpcUrl(), "CallStream/Run", 1));

    assertThat(untilClosed(inBody)).contains("408", "did not arrive within 2000 ms");
    assertThat(untilClosed(refused)).startsWith("HTTP/1.1 404").doesNotContain("408");
    assertThat(untilClosed(inHeaders)).isEmpty();
    Patience.eventually(() -> assertThat(Scrape.value(server.httpUrl(), LATE)).isEqualTo(3));
    idle.getOutputStream().write((health + "Connection: close\r\n\r\n").getBytes(UTF_8));
    assertThat(untilClosed(idle).split("200 OK")).hasSize(3);
  }

  @Slow
  @Test
  void aClientThatTakesNoAnswersIsHeldBackAndThenDropped() throws IOException {
    int requests = 5_000;
    Socket deaf = closing(RawClients.connect(server.httpUrl()));
    byte[] request = "GET /openapi.yaml HTTP/1.1\r\nHost: x\r\n\r\n".getBytes(UTF_8);
    OutputStream out = deaf.getOutputStream();
    assertThatThrownBy(
            () -> {
              for (int sent = 0; sent < requests; sent++) {
                out.write(request);
                // Beyond what the buffers between the two can hold, it only waits for the end.
                Thread.sleep(sent < 1000 ? 0 : 20);
              }
            })
        .isInstanceOf(SocketException.class);
  }

  @Test
  void aConnectionsRequestsDoNotAddUp() {
    TransferBudget transfers = closing(new TransferBudget(Duration.ofMinutes(1), 1 << 20));
    TransferBudget.Transfer connection = transfers.begin(() -> {});
    for (int sent = 0; sent <= 2 * TransferBudget.MAX_REQUEST_BYTES; sent += 1 << 20) {
      connection.restart();
      assertThat(connection.grow(1 << 20)).isEmpty();
      connection.received();
      assertThat(transfers.owesAnswers()).isTrue();
      connection.delivered();
      assertThat(transfers.owesAnswers()).isFalse();
      connection.rest();
    }
  }

  @Test
  void largeRequestsShareABudgetThatSmallOnesDoNotNeed() {
    TransferBudget transfers = closing(new TransferBudget(Duration.ofMinutes(1), 1 << 20));
    TransferBudget.Transfer large = transfers.begin(() -> {});
    assertThat(large.grow(1 << 20)).isEmpty();
    assertThat(transfers.begin(() -> {}).grow(1 << 19))
        .containsInstanceOf(UnavailableException.class);
    assertThat(transfers.begin(() -> {}).grow(1000)).isEmpty();
    large.end();
    large.end();
    assertThat(transfers.begin(() -> {}).grow(1 << 20)).isEmpty();
    assertThat(transfers.begin(() -> {}).grow(1 << 19))
        .containsInstanceOf(UnavailableException.class);
  }
}
