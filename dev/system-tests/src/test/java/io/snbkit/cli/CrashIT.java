package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.FreePorts;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real processes, real signals and a real disk. */
@Execution(ExecutionMode.CONCURRENT)
class CrashIT {
  @TempDir static Path shared;
  @TempDir Path folder;

  @BeforeAll
  static void generate() {
    Generator.SAMPLE.write(shared, Progress.NONE);
  }

  private Command snbkit(Object... words) throws IOException {
    return Command.start(folder, Command.snbkit(), List.of(words));
  }

  private void load(Path data) {
    Run.of("load", "--data", data, "--target", "embedded:" + folder.resolve("store")).expect(0);
  }

  private Command serve() throws IOException {
    return snbkit("serve", "--store", "store", "--http-port", 0, "--grpc-port", 0);
  }

  private static String serveLine(int port) {
    return Command.snbkit().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "))
        + " serve --store store --grpc-port 0 --http-port "
        + port;
  }

  private JsonNode json(String file) throws IOException {
    return new ObjectMapper().readTree(folder.resolve(file).toFile());
  }

  @Test
  void theReferenceServerLosesNothingInFourKills() throws Exception {
    LongTests.only("a crash test of several rounds");
    snbkit(
            "durability",
            "--data",
            shared,
            "--rounds",
            4,
            "--via",
            "grpc-stream",
            "--updates",
            1000,
            "--json",
            "r.json")
        .expectExit(0);

    JsonNode report = json("r.json");
    assertThat(report.get("rounds")).hasSize(4);
    assertThat(report.get("verified").asLong())
        .isGreaterThan(1000)
        .isEqualTo(report.get("acknowledged").asLong());
    assertThat(report.get("recoverySeconds").asDouble()).isPositive();
  }

  @Test
  void theKillReachesTheChildOfAScriptAndCatchesAServerThatKeepsNothing() throws Exception {
    int port = FreePorts.reserve();
    String inMemory =
        serveLine(port).replace("--store store", "--data '" + shared + "'")
            + "; echo survived > after";

    assertThat(
            snbkit(
                    "durability",
                    "--data",
                    shared,
                    "--updates",
                    200,
                    "--start",
                    inMemory,
                    "--target",
                    "http://127.0.0.1:" + port)
                .expectExit(1))
        .contains("acknowledged, but absent: IU", " 0 verified");
    assertThat(folder.resolve("after")).doesNotExist();
  }

  @Test
  void aServerThatDetachesGetsNoVerdictWithoutAKillCommand() throws Exception {
    load(shared);
    int port = FreePorts.reserve();
    List<Object> check =
        List.of(
            "durability",
            "--data",
            shared,
            "--updates",
            200,
            "--start",
            serveLine(port) + " & echo $! > pid",
            "--target",
            "http://127.0.0.1:" + port);
    try {
      assertThat(Command.start(folder, Command.snbkit(), check).expectExit(3))
          .contains("still answers", "--kill");
      assertThat(Command.start(folder, Command.snbkit(), check).expectExit(3))
          .contains("already answers");
    } finally {
      killDetached();
    }

    snbkit("reset", "--target", "embedded:store").expectExit(0);
    assertThat(
            Command.start(folder, Command.snbkit(), check, "--kill", "kill -9 $(cat pid)")
                .expectExit(0))
        .contains("PASS");
  }

  @Test
  void aDetachedProcessBehindTheKilledOneMeansNoVerdict() throws Exception {
    assumeTrue(Files.exists(Path.of("/proc/self/environ")), "the folder /proc is missing");
    load(shared);
    int port = FreePorts.reserve();
    try {
      assertThat(
              snbkit(
                      "durability",
                      "--data",
                      shared,
                      "--updates",
                      50,
                      "--start",
                      "(sleep 300 & echo $! > pid); " + serveLine(port),
                      "--target",
                      "http://127.0.0.1:" + port)
                  .expectExit(3))
          .contains("has detached and still runs");
    } finally {
      killDetached();
    }
  }

  private void killDetached() throws IOException {
    ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("pid")).strip()))
        .ifPresent(ProcessHandle::destroyForcibly);
  }

  @Test
  void aFullDiskRefusesUpdatesAndLosesNoneThatWasAcknowledged() throws Exception {
    load(shared);
    String url;
    try (Command server = serve()) {
      url = server.awaitUrl("http");
      assertThat(serve().expectExit(2)).contains("in use by another process");
      Command.require("prlimit");
      Command.start(folder, "prlimit", "--pid", server.pid(), "--fsize=100000").expectExit(0);

      assertThat(
              Run.of(
                      "bench",
                      "--data",
                      shared,
                      "--target",
                      url,
                      "--out",
                      folder,
                      "--scale-factor",
                      1,
                      "--writers",
                      4,
                      "--journal",
                      folder.resolve("j.jsonl"))
                  .expect(3)
                  .out())
          .contains("File too large");
      assertThat(
              Run.of(
                      "query",
                      "--target",
                      url,
                      "IU8",
                      "person1Id=1",
                      "person2Id=2",
                      "creationDate=0")
                  .expect(3)
                  .err())
          .contains("takes no more updates");
      assertThat(
              Run.of(
                      "durability",
                      "--data",
                      shared,
                      "--target",
                      url,
                      "--journal",
                      folder.resolve("j.jsonl"))
                  .expect(3)
                  .out())
          .contains(" 0 lost", "nothing shows that the backend stopped");
      server.kill();
    }

    assertThat(
            Run.of(
                    "durability",
                    "--saw-outage",
                    "--data",
                    shared,
                    "--target",
                    "embedded:" + folder.resolve("store"),
                    "--journal",
                    folder.resolve("j.jsonl"))
                .expect(0)
                .out())
        .containsPattern("PASS: (\\d{3,}) acknowledged, \\1 verified");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tiny", "sf0.1"})
  void aValidationFileCutInTwoPassesWithAKillBetweenTheHalves(String name) throws Exception {
    Path data = TestPaths.inTestDataOfLongTest(name);
    List<String> lines = Files.readAllLines(data.resolve("validation_params.csv"));
    load(data);
    for (List<String> half :
        List.of(
            lines.subList(0, lines.size() / 2), lines.subList(lines.size() / 2, lines.size()))) {
      Path file = Files.write(folder.resolve("half.csv"), half);
      try (Command server = serve()) {
        assertThat(
                Run.of(
                        "validate",
                        "--params",
                        file,
                        "--target",
                        server.awaitUrl("http"),
                        "--threads",
                        4)
                    .expect(0)
                    .out())
            .contains("PASS: " + half.size() + " checked");
        server.kill();
      }
    }
  }

  @Test
  void aSignalLeavesValidPartialResults() throws Exception {
    Path log = folder.resolve("out/REHEARSAL-results_log.csv");
    try (Command bench =
        snbkit(
            "bench",
            "--data",
            shared,
            "--target",
            "embedded:" + shared,
            "--out",
            "out",
            "--tcr",
            0.0001,
            "--json",
            "out/r.json")) {
      bench.await(Pattern.compile("Running, \\d+ a second"));
    }

    assertThat(json("out/r.json").get("verdict").asText()).isEqualTo("inconclusive");
    assertThat(json("out/REHEARSAL-results.json").get("total_count").asInt())
        .isPositive()
        .isEqualTo(json("out/r.json").get("total").asInt())
        .isEqualTo(Files.readAllLines(log).size() - 1);
  }
}
