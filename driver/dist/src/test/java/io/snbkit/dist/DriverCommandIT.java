package io.snbkit.dist;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.files.Folders;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** What {@code snbkit driver} leaves on the disk and on the screen, with the real driver. */
@Execution(ExecutionMode.CONCURRENT)
class DriverCommandIT {
  private static final String PASSWORD = "hunter2-Xq";
  private static final String LOG = "results/LDBC-SNB-results_log.csv";

  @TempDir Path folder;
  private Command server;
  private String url;

  @BeforeEach
  void serveSample() throws Exception {
    Generator.SAMPLE.write(folder.resolve("data/sample"), Progress.NONE);
    Files.writeString(
        folder.resolve("own.properties"),
        """
        password=%s
        endpoint=jdbc:postgresql://db/snb?user=me&password=%<s-in-url
        ignore_scheduled_start_times=true
        warmup=20
        operation_count=200
        validation_parameters_size=40
        """
            .formatted(PASSWORD));
    server =
        Command.start(
            folder,
            Command.snbkit(),
            "serve",
            "--data",
            "data/sample",
            "--http-port",
            0,
            "--grpc-port",
            0,
            "--allow-reset");
    url = server.awaitUrl("http");
  }

  @AfterEach
  void stopServer() {
    server.close();
  }

  private Command driver(String mode, Object... more) throws IOException {
    List<Object> words =
        new ArrayList<>(List.of("driver", "-p", "url", url, "-P", "own.properties"));
    for (String file : List.of("http", mode, "sample", "workload")) {
      words.addAll(List.of("-P", TestPaths.inCheckout("properties/" + file + ".properties")));
    }
    return Command.start(
        folder, Command.snbkit(), words, Command.shortDriverFlags(), List.of(more));
  }

  private void reset() throws Exception {
    Command.start(folder, Command.snbkit(), "reset", "--target", url).expectExit(0);
  }

  private List<Path> filesWithThePassword() throws IOException {
    List<Path> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.endsWith("own.properties")
            && Files.readString(file, ISO_8859_1).contains(PASSWORD)) {
          found.add(file);
        }
      }
    }
    return found;
  }

  @Test
  void aValidationCountsForABenchmarkOfTheSameSystemByEitherConnectorAndWithoutTheCommand()
      throws Exception {
    Files.copy(
        TestPaths.inCheckout("tools/audit/src/main/resources/io/snbkit/audit/sample-answers.csv"),
        folder.resolve("data/sample/validation_params.csv"));
    driver("validate", "--json", "validation.json").expectExit(0);
    reset();
    List<Object> bare =
        new ArrayList<>(List.of("-p", "url", server.awaitUrl("grpc"), "-P", "own.properties"));
    for (String file : List.of("grpc", "benchmark", "sample", "workload")) {
      bare.addAll(List.of("-P", TestPaths.inCheckout("properties/" + file + ".properties")));
    }
    Path packed = TestPaths.inCheckout("driver/dist/target/snbkit-driver.jar");
    Command.start(folder, Command.shortJava("-jar", packed), bare).expectExit(0);
    Path subject = folder.resolve("results/LDBC-SNB-subject.json");
    String recorded = Files.readString(subject);

    // The same connector through ldbc: is the same system, and leaves the run's files alone.
    Files.writeString(
        folder.resolve("db.properties"), "db=io.snbkit.http.HttpDb\nname=LDBC-SNB\nurl=" + url);
    reset();
    Command.start(
            folder,
            Command.snbkit(),
            "validate",
            "--params",
            "data/sample/validation_params.csv",
            "--target",
            "ldbc:db.properties",
            "--json",
            "results/hosted.json")
        .expectExit(0);
    assertThat(subject).hasContent(recorded);

    assertThat(
            Command.start(
                    folder, Command.snbkit(), "report", "results", "--with", "validation.json")
                .expectExit(1))
        .containsPattern("Validation +pass +1,500 checked, 0 wrong\\R")
        .contains("1,500 operations, not on scale factor 10");
  }

  @Test
  void aBenchmarkWithTheParametersOfAnotherGraphIsRefused() throws Exception {
    new Generator(2000, 9, Layout.COMPOSITE, DateStyle.TEXT)
        .write(folder.resolve("other"), Progress.NONE);
    assertThat(
            driver(
                    "benchmark",
                    "-p",
                    "ldbc.snb.interactive.parameters_dir",
                    "other/substitution_parameters")
                .expectExit(2))
        .contains("most complex reads would find nothing");
    assertThat(folder.resolve(LOG)).doesNotExist();
  }

  @Test
  void theCommandThatABenchmarkNamesGivesItsReportTheAnswers() throws Exception {
    String output = driver("benchmark", "-p", "journal", "journal.jsonl").expectExit(0);
    Matcher advice =
        Pattern.compile("not checked\\R.*: snbkit (validate --journal .*)").matcher(output);
    assertThat(advice.find()).as(output).isTrue();

    Command.start(folder, Command.snbkit(), List.of(advice.group(1).split(" "))).expectExit(0);

    assertThat(Command.start(folder, Command.snbkit(), "report", "results").expectExit(1))
        .containsPattern("Answers under load +pass");
  }

  @Test
  void aDriverThatLogsNothingKeepsItsResults() throws Exception {
    Files.createDirectories(folder.resolve("results"));
    Files.writeString(folder.resolve(LOG), "an earlier run\n");
    Files.writeString(folder.resolve("quiet.properties"), "log4j.rootLogger=OFF\n");
    assertThat(
            driver("benchmark", "--jvm-option=-Dlog4j.configuration=file:quiet.properties")
                .expectExit(0))
        .doesNotContain("Loaded DB");
    assertThat(folder.resolve(LOG)).content().contains("LdbcShortQuery");
  }

  @Test
  void benchmarksKeepEarlierRunsAndShowNoPassword() throws Exception {
    assertThat(driver("benchmark").expectExit(0)).contains("password = ***", "add -p journal FILE");
    assertThat(folder.resolve("results/LDBC-SNB-configuration.properties"))
        .content()
        .containsPattern("snbkit.jvm=Java .* with .*-XX:\\+UseSerialGC");
    assertThat(folder.resolve("results/LDBC-SNB-configuration.properties"))
        .content()
        .contains("password=***");
    String first = Files.readString(folder.resolve(LOG));

    reset();
    Command second =
        driver(
            "benchmark",
            "-p",
            "ignore_scheduled_start_times",
            false,
            "-p",
            "time_compression_ratio",
            0.1);
    second.await(Pattern.compile("Instantiating WorkloadRunner"));
    assertThat(second.terminate().expectExit(143))
        .contains("INCONCLUSIVE: the run was interrupted");
    List<Path> earlier = Folders.children(folder.resolve("results/earlier"));
    assertThat(earlier).hasSize(1);
    assertThat(earlier.get(0).resolve("LDBC-SNB-results_log.csv")).hasContent(first);
    assertThat(filesWithThePassword()).isEmpty();

    Files.writeString(folder.resolve(LOG), first);
    server.close();
    driver("benchmark").expectExit(3);
    assertThat(folder.resolve(LOG)).hasContent(first);
    assertThat(Folders.children(folder.resolve("results/earlier"))).isEqualTo(earlier);
  }

  @Test
  void creatingAnswersCanBeRepeatedAndReplacesNoOthers() throws Exception {
    Path answers = folder.resolve("created-validation_params.csv");
    driver("create-validation").expectExit(0);
    String created = Files.readString(answers);
    reset();
    driver("create-validation").expectExit(0);

    reset();
    Path notes =
        Files.writeString(
            folder.resolve("created-validation_params-failed-actual.json"), "my notes");
    assertThat(
            driver("validate", "-p", "validate_database", answers, "--json", "driver.json")
                .expectExit(0))
        .containsPattern("PASS: .* [0-9]+ of 29 types\\R\\z");
    assertThat(folder.resolve("driver.json")).content().contains("\"IC1\"", "\"IU8\"");
    assertThat(Folders.children(folder.resolve("earlier")).get(0).resolve(notes.getFileName()))
        .hasContent("my notes");

    reset();
    String theirs = created.replaceFirst("\"firstName\":\"", "$0X");
    Files.writeString(answers, theirs);
    assertThat(driver("create-validation").expectExit(2)).contains("other answers");
    assertThat(Files.readString(answers)).isEqualTo(theirs);
    assertThat(Files.readString(folder.resolve("created-validation_params.new.csv")))
        .isEqualTo(created);
  }

  @Test
  void aModeThatChecksNothingIsNoPass() throws Exception {
    assertThat(driver("benchmark", "-p", "mode", "create_statistics").expectExit(3))
        .contains("checks nothing");
  }
}
