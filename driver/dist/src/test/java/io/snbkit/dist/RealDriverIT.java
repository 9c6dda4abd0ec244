package io.snbkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.FreePorts;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import io.snbkit.testkit.TlsFiles;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real driver in its three modes, with the shipped property files, against a real server. */
@Execution(ExecutionMode.CONCURRENT)
class RealDriverIT {
  private static final String EXPORT = "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED";

  private static final String CLIENT = "org.ldbcouncil.snb.driver.Client";
  private static final Path UNTOUCHED = TestPaths.inCheckout("driver/dist/target/driver-lib");
  private static final Path PACKED = TestPaths.inCheckout("driver/dist/target/snbkit-driver.jar");

  @TempDir Path folder;
  private Path answers;

  @BeforeEach
  void writeSample() throws IOException {
    Generator.SAMPLE.write(folder.resolve("data/sample"), Progress.NONE);
    answers =
        Files.copy(
            TestPaths.inCheckout(
                "tools/audit/src/main/resources/io/snbkit/audit/sample-answers.csv"),
            folder.resolve("data/sample/validation_params.csv"));
  }

  private static List<Object> java(String connector, String arrangement, String... flags) {
    if (arrangement.equals("packed")) {
      return Command.shortJava("-jar", PACKED);
    }
    String ours =
        TestPaths.inCheckout(
                "connector-%1$s/target/snbkit-connector-%1$s-all.jar".formatted(connector))
            .toString();
    String theirs = UNTOUCHED + File.separator + "*";
    String classPath =
        arrangement.equals("before")
            ? ours + File.pathSeparator + theirs
            : theirs + File.pathSeparator + ours;
    return Command.shortJava(
        Stream.concat(Stream.of(flags), Stream.of("-cp", classPath, CLIENT)).toArray());
  }

  private static List<Object> snbkitDriver() {
    return Stream.of(Command.snbkit(), List.of("driver"), Command.shortDriverFlags())
        .<Object>flatMap(List::stream)
        .toList();
  }

  private Command serve(Object... options) throws IOException {
    return Command.start(
        folder,
        Command.snbkit(),
        "serve",
        "--data",
        "data/sample",
        "--http-port",
        0,
        "--grpc-port",
        0,
        List.of(options));
  }

  /** Runs the driver against a freshly loaded server. */
  private String run(
      List<Object> driver, String connector, String mode, int exitCode, Object... overrides)
      throws Exception {
    try (Command server = serve()) {
      return runAgainst(server.awaitUrl(connector), driver, connector, mode, exitCode, overrides);
    }
  }

  private String runAgainst(
      String url,
      List<Object> driver,
      String connector,
      String mode,
      int exitCode,
      Object... overrides)
      throws Exception {
    List<Object> arguments = new ArrayList<>(List.of("-p", "url", url));
    Stream.of(connector, mode, "sample", "workload")
        .forEach(
            file ->
                arguments.addAll(
                    List.of("-P", TestPaths.inCheckout("properties/" + file + ".properties"))));
    for (int i = 0; i < overrides.length; i += 2) {
      arguments.addAll(List.of("-p", overrides[i], overrides[i + 1]));
    }
    return Command.start(folder, driver, arguments).expectExit(exitCode);
  }

  /** The first lines have every type. The manual's samples play the whole file on the driver. */
  private void shortenTheAnswers() throws IOException {
    Files.write(answers, Files.readAllLines(answers).subList(0, 200));
  }

  /** The tests below run the other four arrangements. */
  @ParameterizedTest
  @CsvSource({"http,before", "grpc,after"})
  void validatesTheSampleOverTlsAndShowsNoToken(String connector, String arrangement)
      throws Exception {
    shortenTheAnswers();
    TlsFiles tls = TlsFiles.forLoopback(folder);
    Path token = Files.writeString(folder.resolve("token"), "s3cret");
    try (Command server =
        serve("--token-file", token, "--tls-cert", tls.certificate(), "--tls-key", tls.key())) {
      String url = server.awaitUrl(connector + "s");
      assertThat(
              runAgainst(
                  url,
                  java(connector, arrangement),
                  connector,
                  "validate",
                  0,
                  "tokenFile",
                  token,
                  "caFile",
                  tls.authority()))
          .contains("Validation Result: PASS", "Successfully executed 29 operation types")
          .doesNotContain("s3cret");
    }
  }

  @ParameterizedTest
  @CsvSource({"http,after,1500", "grpc,before,300"})
  void createsAFileThatSnbkitPasses(String connector, String arrangement, int lines)
      throws Exception {
    LongTests.skipIf(lines > 300, "a second validation file");
    String file = connector + "-created.csv";

    run(
        java(connector, arrangement),
        connector,
        "create-validation",
        0,
        "validate_database",
        file,
        "validation_parameters_size",
        lines);
    assertThat(
            Command.start(
                    folder, Command.snbkit(), "validate", "--data", "data/sample", "--params", file)
                .expectExit(0))
        .contains(lines + " checked, 0 mismatches");
  }

  @ParameterizedTest
  @CsvSource({"http,before", "grpc,packed"})
  void completesABenchmarkAndEnds(String connector, String arrangement) throws Exception {
    String output =
        run(
            java(connector, arrangement, EXPORT),
            connector,
            "benchmark",
            0,
            "warmup",
            0,
            "operation_count",
            5000,
            "ignore_scheduled_start_times",
            true,
            "ldbc.snb.interactive.update_interleave",
            30_000_000);
    assertThat(output).contains("Workload completed successfully").doesNotContain("Exception");
    assertThat(Files.readString(folder.resolve("results/LDBC-SNB-results_log.csv")))
        .contains(
            Arrays.stream(OperationType.values())
                .map(type -> "\n" + type.driverClassName() + "|")
                .toList());
  }

  @ParameterizedTest
  @CsvSource({"0.1, 3000", "1, 10000"})
  void theRunnerSendsTheDriversMix(String scaleFactor, int operations) throws Exception {
    LongTests.only("the comparison of the mix with the driver's");
    Path journal = folder.resolve("driver-" + scaleFactor + ".jsonl");
    try (Command server = serve("--store", "store")) {
      String url = server.awaitUrl("http");
      runAgainst(
          url,
          java("http", "packed"),
          "http",
          "benchmark",
          0,
          "warmup",
          500,
          "operation_count",
          operations,
          "ignore_scheduled_start_times",
          true,
          "ldbc.snb.interactive.scale_factor",
          scaleFactor,
          "results_dir",
          "theirs",
          "journal",
          journal);
      List<String> verdicts = new ArrayList<>();
      for (List<Object> record :
          List.of(
              List.<Object>of("--journal", journal),
              List.<Object>of("--results-log", "theirs/LDBC-SNB-results_log.csv"))) {
        verdicts.add(
            Command.start(
                    folder,
                    Command.snbkit(),
                    "durability",
                    "--data",
                    "data/sample",
                    "--target",
                    url,
                    "--saw-outage",
                    record)
                .expectExit(0)
                .replaceFirst("(?s).*(PASS[^;]*).*", "$1"));
      }
      assertThat(verdicts.get(0)).isEqualTo(verdicts.get(1));
    }
    Command.start(
            folder,
            Command.snbkit(),
            "bench",
            "--data",
            "data/sample",
            "--target",
            "embedded:data/sample",
            "--out",
            "ours",
            "--warmup",
            500,
            "--operations",
            operations,
            "--scale-factor",
            scaleFactor)
        .expectExit(0);

    Map<String, Long> theirs = counts("theirs/LDBC-SNB-results_log.csv");
    Map<String, Long> ours = counts("ours/REHEARSAL-results_log.csv");
    assertThat(ours.keySet()).isEqualTo(theirs.keySet());
    theirs.forEach(
        (type, count) ->
            assertThat(ours.get(type))
                .as(type)
                .isCloseTo(count, withinPercentage(type.startsWith("LdbcShort") ? 10 : 1)));
  }

  private Map<String, Long> counts(String log) throws IOException {
    return Files.readAllLines(folder.resolve(log)).stream()
        .collect(Collectors.groupingBy(line -> line.split("\\|")[0], Collectors.counting()));
  }

  @Test
  void aPlannedFileWithAnAuditedSystemsKeysPassesTheDoctorAndRuns() throws Exception {
    LongTests.only("a planned run with another system's keys");
    try (Command server = serve()) {
      URI address = URI.create(server.awaitUrl("grpc"));
      Files.writeString(
          folder.resolve("own.properties"),
          """
          db=io.snbkit.grpc.GrpcDb
          host=127.0.0.1
          port=%s
          readTimeout=5000000
          maxRequests=180
          queryDir=queries/
          validate_workload=true
          peer_identifiers=
          status=1
          status=1
          """
              .formatted(address.getPort()));
      snbkit(
          "plan",
          "-P",
          "own.properties",
          "--data",
          "data/sample",
          "--tcr",
          0.003,
          "--warmup",
          0,
          "--window",
          "5s",
          "--out",
          "run.properties");
      snbkit("doctor", "-P", "run.properties");
      // Flat out, since a busy machine may well be late.
      snbkit(
          "driver",
          "-P",
          "run.properties",
          "-p",
          "ignore_scheduled_start_times",
          true,
          Command.shortDriverFlags());
      assertThat(snbkit("report", "results", "--baseline", "results"))
          .contains(
              "as in results.json", "the official LDBC driver's", "the reads fit scale factor 0.1");
    }
  }

  private String snbkit(Object... words) throws Exception {
    return Command.start(
            folder, Stream.concat(Stream.of(Command.snbkit()), Stream.of(words)).toArray())
        .expectExit(0);
  }

  @Test
  void aBenchmarkWithoutTheJvmFlagStopsAndNamesIt() throws Exception {
    assertThat(run(java("http", "before"), "http", "benchmark", 1))
        .contains("start java with " + EXPORT);
  }

  @Test
  void theCommandExitsWithTheDriversVerdict() throws Exception {
    shortenTheAnswers();
    assertThat(run(snbkitDriver(), "grpc", "validate", 0)).contains("Validation Result: PASS");
    Files.writeString(
        folder.resolve("wrong.csv"),
        Files.readString(answers).replaceFirst("\"postCount\":", "\"postCount\":9"));
    List<Object> withJson =
        List.of(snbkitDriver(), List.of("--json", "driver.json")).stream()
            .<Object>flatMap(List::stream)
            .toList();
    assertThat(run(withJson, "http", "validate", 1, "validate_database", "wrong.csv"))
        .contains("Validation Result: FAIL");
    assertThat(Files.readString(folder.resolve("driver.json")))
        .contains("\"checked\" : 200", "\"mismatched\" : 1");
    Files.writeString(folder.resolve("empty.csv"), "");
    assertThat(run(snbkitDriver(), "http", "validate", 3, "validate_database", "empty.csv"))
        .contains("Validation Result: PASS", "INCONCLUSIVE");
    assertThat(run(snbkitDriver(), "http", "validate", 2, "validate_database", "absent.csv"))
        .containsPattern("snbkit: the driver refused.*absent.csv");
  }

  @Test
  void theCommandTellsADeadServerFromAWrongKey() throws Exception {
    String url = "http://127.0.0.1:" + FreePorts.reserve();
    assertThat(runAgainst(url, snbkitDriver(), "http", "validate", 3))
        .contains("INCONCLUSIVE: cannot reach " + url);
    assertThat(runAgainst(url, snbkitDriver(), "http", "validate", 2, "readTimeout", "5s"))
        .contains("snbkit: the driver refused its settings or files (readTimeout is '5s'");
  }
}
