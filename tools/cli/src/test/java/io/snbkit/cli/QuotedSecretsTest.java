package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a server or a start command says goes into results, and may quote a password. */
@Slow
class QuotedSecretsTest {
  private static final String PASSWORD = "Sekr47xy";
  private static final String SAID = "cannot open jdbc:postgresql://db/snb?password=" + PASSWORD;

  @TempDir Path folder;
  private Path json;
  private HttpServer server;
  private String url;

  @BeforeEach
  void start() throws IOException {
    new Generator(30, 1, Layout.COMPOSITE, DateStyle.TEXT).write(folder, Progress.NONE);
    json = folder.resolve("result.json");
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/v1/operations",
        call -> {
          byte[] body =
              "{\"code\": \"internal\", \"detail\": \"%s\"}".formatted(SAID).getBytes(UTF_8);
          call.sendResponseHeaders(500, body.length);
          call.getResponseBody().write(body);
          call.close();
        });
    server.start();
    url = "http://127.0.0.1:" + server.getAddress().getPort();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private void assertMasked(Run run) throws IOException {
    assertThat(run.out()).contains("password=***");
    assertThat(run.out() + run.err() + Files.readString(json)).doesNotContain(PASSWORD);
  }

  @Test
  void aServersErrorIsMaskedInAValidation() throws IOException {
    Path answers = folder.resolve("answers.csv");
    Run.of("record", "--data", folder, "--out", answers, "--count", 10, "--read-only").expect(0);
    assertMasked(
        Run.of("validate", "--params", answers, "--target", url, "--json", json).expect(1));
  }

  @Test
  void aStartCommandsOutputIsMaskedAndItsLogIsPrivate() throws IOException {
    server.stop(0);
    Path work = folder.resolve("work");
    assertMasked(
        Run.of(
                "durability",
                "--data",
                folder,
                "--target",
                url,
                "--start",
                "echo '" + SAID + "'; exit 1",
                "--out",
                work,
                "--json",
                json)
            .expect(3));
    assertThat(Files.getPosixFilePermissions(work.resolve("durability-server.log")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }
}
