package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Semantics;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.DeadPort;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
  @TempDir static Path data;
  @TempDir Path folder;

  @BeforeAll
  static void generate() {
    Run.of("generate", "--out", data, "--persons", 60).expect(0);
  }

  private static SnbServer serve(Semantics semantics) {
    return SnbServer.start(
        EmbeddedBackend.load(Dataset.open(data), semantics, Progress.NONE),
        ServerOptions.FREE_PORTS);
  }

  private Run compare(String target, String against, Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "compare",
                    "--data",
                    data,
                    "--target",
                    target,
                    "--against",
                    against,
                    "--json",
                    folder.resolve("r.json")),
                Arrays.stream(more))
            .toArray());
  }

  private JsonNode json() throws IOException {
    return new ObjectMapper().readTree(folder.resolve("r.json").toFile());
  }

  @Slow
  @Test
  void aServerAgreesWithTheEngineOnceAndThenHoldsTheUpdates() throws IOException {
    try (SnbServer server = serve(Semantics.AUDIT)) {
      assertThat(compare(server.grpcUrl(), "embedded:" + data, "--count", 300).expect(0).out())
          .contains("PASS: 300 checked, 0 mismatches");
      assertThat(json().at("/operations/IU1/checked").asInt()).isPositive();
      assertThat(compare("embedded:" + data, server.httpUrl()).expect(3).out())
          .contains("the --against backend already holds");
    }
  }

  @Slow
  @Test
  void aKnownDifferenceIsNamedEverywhereAndCanBeRepeated() throws IOException {
    try (SnbServer server = serve(Semantics.SPEC)) {
      Path junit = folder.resolve("r.xml");
      String out =
          compare(
                  server.httpUrl(),
                  "embedded:" + data,
                  "--only",
                  "IC2",
                  "--read-only",
                  "--count",
                  40,
                  "--junit",
                  junit)
              .expect(1)
              .out();

      int count = json().get("mismatched").asInt();
      assertThat(out)
          .contains("known difference ic2-max-date: Both", "--semantics")
          .endsWith("known difference ic2-max-date: " + count + System.lineSeparator());
      assertThat(json().findValuesAsText("knownDifference"))
          .hasSize(count)
          .containsOnly("ic2-max-date");
      assertThat(json().at("/knownDifferences/ic2-max-date/count").asInt()).isEqualTo(count);
      assertThat(junit).content().contains("known difference ic2-max-date");

      List<String> asked =
          List.of(
              out.lines().findFirst().orElseThrow().replaceFirst("line [0-9]+: ", "").split(" "));
      Function<String, String> answer =
          url ->
              Run.of(Stream.concat(Stream.of("query", "--target", url), asked.stream()).toArray())
                  .expect(0)
                  .out();
      assertThat(answer.apply(server.httpUrl())).isNotEqualTo(answer.apply("embedded:" + data));
    }
  }

  @Test
  void oneServerUnderTwoNamesGivesNoVerdict() throws IOException {
    try (SnbServer server = serve(Semantics.AUDIT)) {
      String url = server.httpUrl();
      assertThat(compare(url, url + "/?readTimeout=9000", "--read-only").expect(3).out())
          .contains("the same backend");
      assertThat(compare(url, server.grpcUrl()).expect(3).out()).contains("the same backend");
      assertThat(json().get("verdict").asText()).isEqualTo("inconclusive");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "http://LOCALHOST, http://127.0.0.1:10000/, true",
    "grpc://db, grpc://DB:21021, true",
    "jdbc:postgresql://localhost/a, jdbc:postgresql://127.0.0.1/a, true",
    "http://db/a, http://db/b, false",
    "http://db:1, http://db:2, false",
    "jdbc:postgresql://db/a?currentSchema=x, jdbc:postgresql://db/a?currentSchema=y, false",
    "embedded:a, embedded:a, false"
  })
  void urlsThatNameOneServer(String one, String other, boolean same) {
    assertThat(ServerUrls.same(one, other, Map.of())).isEqualTo(same);
  }

  @Test
  void aDeadSideIsNamed() throws IOException {
    try (DeadPort port = new DeadPort()) {
      String dead = "http://" + port.address();
      assertThat(compare("embedded:" + data, dead).expect(3).out())
          .contains("the --against backend cannot be used", "cannot reach " + dead)
          .doesNotContain("--target");
    }
  }

  @Test
  void badInputNamesItsOption() {
    String engine = "embedded:" + data;
    assertThat(compare(engine, "nonsense:x").expect(2).err()).contains("--against: ");
    assertThat(compare(engine, engine, "--count", 0).expect(2).err()).contains("count is 0");
    assertThat(compare(engine, engine, "--only", "IC15").expect(2).err()).contains("IC15");
    assertThat(compare(engine, engine, "--only", "IU1", "--read-only").expect(3).out())
        .contains("has no line of IU1");
  }
}
