package io.snbkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.FreePorts;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged command on {@code ldbc:}, with the real driver's classes under each Db. */
class LdbcBackendIT {
  private static final Path ANSWERS =
      TestPaths.inCheckout("tools/audit/src/main/resources/io/snbkit/audit/sample-answers.csv");
  private static final String UNTOUCHED =
      TestPaths.inCheckout("driver/dist/target/driver-lib") + File.separator + "*";
  private static final Path TEST_CLASSES = TestPaths.inCheckout("driver/dist/target/test-classes");

  @TempDir static Path folder;

  @BeforeAll
  static void writeSample() {
    Generator.SAMPLE.write(folder.resolve("sample"), Progress.NONE);
  }

  /** The line is split at its spaces, and the further words are not. */
  private static Command snbkit(String line, Object... words) throws IOException {
    return Command.start(folder, Command.snbkit(), List.of(line.split(" ")), List.of(words));
  }

  private static String target(String... properties) throws IOException {
    return "ldbc:"
        + Files.write(Files.createTempFile(folder, "db", ".properties"), List.of(properties));
  }

  private static String httpDb(String url) throws IOException {
    return target("database=io.snbkit.http.HttpDb", "url=" + url);
  }

  private static Command serve() throws IOException {
    return snbkit("serve --data sample --http-port 0 --grpc-port 0");
  }

  /** The shell sends one of the command's outputs elsewhere. */
  private static String redirected(String redirection, Object... words) throws Exception {
    return Command.start(
            folder,
            "sh",
            "-c",
            "exec \"$@\" " + redirection,
            "sh",
            Command.snbkit(),
            List.of(words))
        .expectExit(0);
  }

  @Test
  void recordsAndValidatesOnAnUntouchedDriver() throws Exception {
    try (Command server = serve()) {
      String target = httpDb(server.awaitUrl("http"));
      String record = "record --data sample --read-only --count 100 --out";
      snbkit(record, "theirs.csv", "--target", target, "--classpath", UNTOUCHED).expectExit(0);
      snbkit(record, "ours.csv").expectExit(0);
      assertThat(folder.resolve("theirs.csv")).hasSameBinaryContentAs(folder.resolve("ours.csv"));

      assertThat(
              snbkit("validate --params", ANSWERS, "--target", target, "--classpath", UNTOUCHED)
                  .expectExit(0))
          .contains("1500 checked, 0 mismatches");
    }
  }

  @Test
  void runsTheWorkloadOnThePackedDriver() throws Exception {
    try (Command server = serve()) {
      snbkit(
              "bench --data sample --out bench --operations 500 --warmup 0 --target",
              httpDb(server.awaitUrl("http")))
          .expectExit(0);
    }
    assertThat(folder.resolve("bench/REHEARSAL-results_log.csv"))
        .content()
        .contains("LdbcQuery1|", "LdbcShortQuery1PersonProfile|", "LdbcUpdate");
  }

  @Test
  void opensTheDbAgainAfterAKill() throws Exception {
    LongTests.only("a crash test through a Db class");
    int port = FreePorts.reserve();
    String start =
        Command.snbkit().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "))
            + " serve --data sample --store store --grpc-port 0 --http-port "
            + port;
    assertThat(
            snbkit(
                    "durability --data sample --updates 200 --allow-unverifiable --start",
                    start,
                    "--target",
                    httpDb("http://127.0.0.1:" + port))
                .expectExit(0))
        .containsPattern("PASS.* 0 lost");
  }

  @Test
  void aWrongDbFails() throws Exception {
    Path reads =
        Files.write(
            folder.resolve("reads.csv"),
            Files.readAllLines(ANSWERS).stream()
                .filter(line -> line.matches("\\{\"personIdSQ[13]\".*"))
                .toList());
    assertThat(
            snbkit(
                    "validate --params",
                    reads,
                    "--target",
                    target("db=" + WrongDb.class.getName(), "thread_count=3"),
                    "--classpath",
                    TEST_CLASSES)
                .expectExit(1))
        .contains("chatter: 3 threads, mode execute_benchmark", "does not implement IS1")
        .containsPattern("(?i)line \\d+\\W+IS3");
  }

  @Test
  void whatADbPrintsStaysOutOfTheResults() throws Exception {
    assertThat(
            redirected(
                "2>err.log",
                "query",
                "--format",
                "json",
                "--target",
                target("db=" + WrongDb.class.getName()),
                "--classpath",
                TEST_CLASSES,
                "IS3",
                "personId=1"))
        .isEqualToIgnoringWhitespace("[]");
    assertThat(folder.resolve("err.log")).content().contains("chatter");
  }
}
