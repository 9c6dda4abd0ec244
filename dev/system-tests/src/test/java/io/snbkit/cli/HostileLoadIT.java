package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.RawClients;
import io.snbkit.testkit.Scrape;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A server in a process of its own, under more clients than it should get, and worse ones. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "it reads /proc")
class HostileLoadIT extends ClosingTest {
  private static final int IDLE = 1000;
  private static final int BUSY = 288;
  private static final int STALLED = 100;
  private static final long PERSON = 10995116277761L;
  private static final int MIB = 1 << 20;

  @TempDir Path folder;
  private Command server;
  private String http;
  private String grpc;

  private record Use(double heap, double buffers, long threads, long files) {}

  private Use use() throws Exception {
    Command.start(folder, Command.java().resolveSibling("jcmd"), server.pid(), "GC.run")
        .expectExit(0);
    return new Use(
        Scrape.value(http, "jvm_memory_used_bytes{area=\"heap\"}") / MIB,
        Scrape.value(http, "jvm_buffer_pool_used_bytes{pool=\"direct\"}") / MIB,
        entries("task"),
        entries("fd"));
  }

  private long entries(String kind) throws IOException {
    try (Stream<Path> entries = Files.list(Path.of("/proc/" + server.pid(), kind))) {
      return entries.count();
    }
  }

  private static void call(List<String> urls, int threads) {
    List<SnbClient> clients = urls.stream().map(SnbClient::connect).toList();
    try {
      List<CompletableFuture<?>> calls = new ArrayList<>();
      for (int i = 0; i < threads; i++) {
        SnbClient client = clients.get(i % clients.size());
        calls.add(CompletableFuture.runAsync(() -> work(client), task -> new Thread(task).start()));
      }
      calls.forEach(CompletableFuture::join);
    } finally {
      clients.forEach(SnbClient::close);
    }
  }

  private static void work(SnbClient client) {
    for (int i = 0; i < 3; i++) {
      assertThat(client.personFriends(PERSON)).isNotEmpty();
      assertThat(client.recentReplies(PERSON)).isNotEmpty();
      assertThatThrownBy(() -> client.execute(new AddFriendship(PERSON, 1, Instant.EPOCH)))
          .isInstanceOf(NotFoundException.class);
    }
  }

  @Test
  void itGoesOnAnsweringAndGivesEverythingBack() throws Exception {
    Generator.SAMPLE.write(folder.resolve("data"), Progress.NONE);
    server =
        closing(
            Command.start(
                folder,
                Command.shortJava(
                    "-Xmx256m", "-jar", TestPaths.inCheckout("tools/cli/target/snbkit.jar")),
                List.of(
                    "serve --data data --http-port 0 --grpc-port 0 --transfer-timeout 5"
                        .split(" "))));
    http = server.awaitUrl("http");
    grpc = server.awaitUrl("grpc");
    // One connection to each event loop, since those start with their first.
    int cores = Runtime.getRuntime().availableProcessors();
    call(Collections.nCopies(2 * cores, grpc), 2 * cores);
    call(List.of(http), 1);
    Use before = use();

    List<Socket> lingering = new ArrayList<>();
    for (int i = 0; i < IDLE / 2; i++) {
      lingering.add(RawClients.sending(http, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"));
      lingering.add(RawClients.sending(grpc, "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\4\0\0\0\0\0"));
    }
    // Together they send more than the server's heap holds.
    for (int i = 0; i < STALLED; i++) {
      lingering.add(RawClients.stalledHttp(http, 4 * MIB));
      lingering.add(RawClients.stalledGrpc(grpc, 48));
      RawClients.vanish(RawClients.stalledHttp(http, 1000));
      RawClients.vanish(RawClients.stalledGrpc(grpc, 1));
    }
    call(List.of(http, grpc), BUSY);
    assertThat(entries("fd")).isGreaterThan(IDLE);
    Patience.eventually(
        () ->
            assertThat(Scrape.value(http, "snbkit_refused_requests_total{outcome=\"unavailable\"}"))
                .isGreaterThanOrEqualTo(2 * STALLED));
    for (Socket socket : lingering) {
      RawClients.vanish(socket);
    }

    Patience.eventually(() -> assertThat(entries("task")).isLessThanOrEqualTo(before.threads()));
    Use after = use();
    System.out.println("Before: " + before + "; after: " + after);
    assertThat(after.files()).isLessThanOrEqualTo(before.files() + 2);
    assertThat(after.heap()).isLessThan(before.heap() + 8);
    assertThat(Scrape.value(http, "snbkit_calls_in_flight")).isZero();
    // The budget for large requests is whole again.
    try (SnbClient client = SnbClient.connect(http)) {
      client.execute(
          new AddForum(1L << 50, "x".repeat(15 * MIB), Instant.EPOCH, PERSON, List.of()));
    }
    assertThat(server.terminate().expectExit(0)).doesNotContain("Exception", "Error", "WARNING");
  }
}
