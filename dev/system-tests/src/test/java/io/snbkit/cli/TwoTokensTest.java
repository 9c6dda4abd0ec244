package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.FakeBackends;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a command has two parties, one's token does not reach the other. */
class TwoTokensTest extends ClosingTest {
  private final List<String> received = new CopyOnWriteArrayList<>();
  @TempDir Path folder;
  private Path own;
  private String recorder;

  @BeforeEach
  void startAServerThatRecordsTokens() throws IOException {
    own = Files.writeString(folder.resolve("own"), "own-token");
    Files.writeString(folder.resolve("upstream"), "upstream-token");
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          received.add(
              exchange.getRequestHeaders().getOrDefault("Authorization", List.of("none")).get(0));
          exchange.sendResponseHeaders(404, -1);
          exchange.close();
        });
    server.start();
    closing(() -> server.stop(0));
    recorder = "http://127.0.0.1:" + server.getAddress().getPort();
  }

  @ParameterizedTest
  @CsvSource({
    "SNBKIT_TOKEN=own-token, --allow-reset, none",
    "SNBKIT_BACKEND_TOKEN=upstream-token, --token-file=own, Bearer upstream-token",
    "SNBKIT_TOKEN_FILE=own, --backend-token-file=upstream, Bearer upstream-token"
  })
  void serveSendsOnlyTheBackendsToken(String variable, String option, String header)
      throws Exception {
    Command serve =
        closing(
            Command.start(
                folder,
                List.of("env", variable),
                Command.shortJava("-cp", System.getProperty("java.class.path")),
                List.of(Main.class.getName(), "serve", "--http-port=0", "--grpc-port=0"),
                List.of("--backend", recorder, option)));
    String url = serve.awaitUrl("http");

    Run.of("query", "IS1", "personId=1", "--target", url, "--token-file", own);
    Run.of("reset", "--target", url, "--token-file", own);

    assertThat(received).hasSizeGreaterThan(1).containsOnly(header);
    assertThat(Run.of("reset", "--target", url).expect(3).err()).contains("request has none");
  }

  @Test
  void compareSendsItsTokenOnlyToAServerThatAsks() {
    SnbServer guarded =
        closing(
            SnbServer.start(
                FakeBackends.canned(), ServerOptions.FREE_PORTS.withToken("own-token")));
    Path data = folder.resolve("data");
    Run.of("generate", "--out", data, "--persons", 40).expect(0);

    for (String[] urls :
        new String[][] {{recorder, guarded.httpUrl()}, {guarded.grpcUrl(), recorder}}) {
      Run run =
          Run.of(
              "compare",
              "--data=" + data,
              "--token-file=" + own,
              "--target=" + urls[0],
              "--against=" + urls[1]);
      assertThat(run.out() + run.err()).doesNotContain("bearer token");
    }

    assertThat(received).containsOnly("none");
  }
}
