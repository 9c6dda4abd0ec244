package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.DeadPort;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TlsFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each command that reaches a backend names why it was refused, and shows no secret anywhere. */
class SecretsTest {
  private static final String SECRET = "s3cret";
  private static final List<String> COMMANDS =
      List.of(
          "query IS1 personId=1 --target URL",
          "validate --params ANSWERS --json OUT/r.json --junit OUT/r.xml --target URL",
          "record --data DATA --count 50 --out OUT/v.csv --target URL",
          "compare --data DATA --json OUT/r.json --target embedded:DATA --against URL",
          "acid --json OUT/r.json --junit OUT/r.xml --target URL",
          "bench --data DATA --out OUT/bench --operations 10 --target URL",
          "reset --target URL",
          "serve --http-port 0 --grpc-port 0 --backend URL");

  @TempDir static Path data;
  private static TlsFiles tls;
  private static SnbServer server;

  @TempDir Path out;

  @BeforeAll
  static void start() throws IOException {
    Run.of("generate", "--out", data, "--persons", 40).expect(0);
    Run.of("record", "--data", data, "--out", data.resolve("v.csv"), "--count", 50).expect(0);
    Files.writeString(data.resolve("right"), SECRET + "-right");
    Files.writeString(data.resolve("wrong"), SECRET + "-wrong");
    tls = TlsFiles.forLoopback(data);
    server =
        SnbServer.start(
            Backends.open("embedded:" + data),
            ServerOptions.FREE_PORTS
                .withToken(SECRET + "-right")
                .withTls(tls.certificate(), tls.key()));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private String shownBy(String command, String url, int exitCode, Object... more)
      throws IOException {
    Stream<String> words =
        Stream.of(command.split(" "))
            .map(
                word ->
                    word.replace("ANSWERS", "DATA/v.csv")
                        .replace("DATA", data.toString())
                        .replace("OUT", out.toString())
                        .replace("URL", url));
    Run run = Run.of(Stream.concat(words, Stream.of(more)).toArray()).expect(exitCode);
    StringBuilder shown = new StringBuilder(run.out() + run.err());
    try (Stream<Path> files = Files.walk(out)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        shown.append(Files.readString(file));
      }
    }
    assertThat(shown).as(command).doesNotContain(SECRET);
    return run.out() + run.err();
  }

  @ParameterizedTest
  @FieldSource("COMMANDS")
  @Slow
  void aRefusalGivesNoVerdict(String command) throws IOException {
    String tokenOption = command.startsWith("serve") ? "--backend-token-file" : "--token-file";
    for (String url : List.of(server.httpUrl(), server.grpcUrl())) {
      assertThat(shownBy(command, url, 3, "--ca-file", tls.authority()))
          .contains("request has none");
      assertThat(
              shownBy(
                  command,
                  url,
                  3,
                  "--ca-file",
                  tls.authority(),
                  tokenOption,
                  data.resolve("wrong")))
          .contains("token is wrong");
      assertThat(shownBy(command, url, 3, tokenOption, data.resolve("right")))
          .contains("certificate is not trusted");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "query IC13 person1Id=1 person2Id=2 --target embedded:DATA",
        "load --data DATA --target embedded:store",
        "compare --data DATA --count 30 --target embedded:DATA --against embedded:DATA"
      })
  @Slow
  void aPasswordMayComeThroughAPipe(String command) throws Exception {
    String pipeline = "echo %s | SNBKIT_PASSWORD_FILE=/dev/stdin \"$@\"".formatted(SECRET);
    Command piped =
        Command.start(
            out,
            List.of("sh", "-c", pipeline, "sh"),
            Command.shortJava("-cp", System.getProperty("java.class.path"), Main.class.getName()),
            Stream.of(command.split(" "))
                .map(word -> word.replace("DATA", data.toString()))
                .toList());

    assertThat(piped.expectExit(0)).doesNotContain(SECRET);
  }

  @ParameterizedTest
  @FieldSource("COMMANDS")
  void aSecretInAUrlIsNeverQuoted(String command) throws IOException {
    for (String url :
        List.of(
            "http://127.0.0.1:1?token=" + SECRET,
            "grpc://127.0.0.1:1?password=" + SECRET,
            "grpc://me:" + SECRET + ",x@127.0.0.1:1",
            "http://me:" + SECRET + "?x@127.0.0.1:1",
            "jdbc:postgresql://me:" + SECRET + "@127.0.0.1:1/db")) {
      shownBy(command, url, 2);
    }
    try (DeadPort port = new DeadPort()) {
      shownBy(command, "jdbc:postgresql://" + port.address() + "/db?password=" + SECRET, 3);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reset --target URL --token=" + SECRET,
        "reset --target URL -p" + SECRET,
        "reset --target URL -w " + SECRET,
        "reset --target URL --key=" + SECRET,
        "acid --target URL --password " + SECRET,
        "query --target URL IS1 -p" + SECRET,
        "doctor -p" + SECRET,
        "bench --target -p" + SECRET,
        "-p" + SECRET + " reset --target URL",
        "serve --store jdbc:postgresql:db?password=a;b&" + SECRET,
        "serve --store URL",
        "serve --data URL",
        "query --target URL URL",
        "reset --target URL jdbc:postgresql:db?password=" + SECRET,
        "reset --target grpc://127.0.0.1:1?readTimeout=5;token=" + SECRET
      })
  void norIsOneInTheWrongPlace(String command) throws IOException {
    shownBy(command, "jdbc:postgresql://127.0.0.1:1/db?user=me&password=" + SECRET, 2);
    shownBy(command, "bolt://me:" + SECRET + "@127.0.0.1:1", 2);
  }

  @Test
  void theRightTokenGetsIn() throws IOException {
    String access = "?caFile=%s&tokenFile=%s".formatted(tls.authority(), data.resolve("right"));
    assertThat(shownBy(COMMANDS.get(1), server.grpcUrl() + access, 0)).contains("PASS");
  }

  @Test
  void theHealthCheckSeesALostBackendThroughTls() {
    Backend lost = Backends.open(server.httpUrl());
    lost.close();
    try (SnbServer front =
        SnbServer.start(lost, ServerOptions.FREE_PORTS.withTls(tls.certificate(), tls.key()))) {
      assertThat(HealthCheck.isHealthy(Integer.toString(URI.create(front.httpUrl()).getPort())))
          .isFalse();
    }
  }

  @Test
  void theHealthCheckNeedsNeitherTokenNorTrust() {
    assertThat(HealthCheck.isHealthy(Integer.toString(URI.create(server.httpUrl()).getPort())))
        .isTrue();
    SnbServer plain = SnbServer.start(FakeBackends.canned(), ServerOptions.FREE_PORTS);
    String port = Integer.toString(URI.create(plain.httpUrl()).getPort());
    assertThat(HealthCheck.isHealthy(port)).isTrue();
    plain.close();
    assertThat(HealthCheck.isHealthy(port)).isFalse();
  }
}
