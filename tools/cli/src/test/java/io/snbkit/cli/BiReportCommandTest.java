package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.files.Folders;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixture is a run in format version 1, which every later snbkit must open. Never edit it. */
class BiReportCommandTest {
  private static final Path FIXTURE =
      TestPaths.inCheckout("tools/cli/src/test/resources/bi-run-version-1");

  @TempDir Path folder;
  private Path run;

  @BeforeEach
  void copyTheFixture() throws IOException {
    run = copy("run");
  }

  private Path copy(String name) throws IOException {
    Path copy = Files.createDirectories(folder.resolve(name));
    for (Path file : Folders.children(FIXTURE)) {
      Files.copy(file, copy.resolve(file.getFileName()));
    }
    return copy;
  }

  private static void edit(Path file, UnaryOperator<String> change) throws IOException {
    String text = Files.readString(file);
    assertThat(change.apply(text)).isNotEqualTo(text);
    Files.writeString(file, change.apply(text));
  }

  private static Path interactiveRunIn(Path place) throws IOException {
    Files.writeString(
        Files.createDirectories(place).resolve("LDBC-results_log.csv"),
        "operation_type|scheduled_start_time|actual_start_time|execution_duration_MILLISECONDS|result_code|original_start_time\n"
            + "LdbcQuery1|1000|1000|5|0|1000\n");
    return place;
  }

  @Test
  void aRunOfVersion1IsScoredAndJudged() throws IOException {
    ReportOf report = ReportOf.folder(run, "--trial", "--price", "2000").expect(ExitCode.PASSED);
    JsonNode json = report.json();

    assertThat(report.run().out())
        .contains(
            "Power 102,514.86, power@SF 1,025.15",
            "No throughput score: the run is too short, with",
            "Not comparable");
    assertThat(json.get("check").asText()).isEqualTo("bi-report");
    assertThat(json.get("powerPerCost").asDouble()).isEqualTo(json.get("powerAtSf").asDouble() / 2);
    assertThat(json.get("throughputAtSf").isNull()).isTrue();
    assertThat(json.at("/variants/BI20b/count").asInt()).isEqualTo(1);
    assertThat(report.found("complete")).isEqualTo("2 complete batches, as in run.json");
    assertThat(report.verdict("validation")).isEqualTo("pass");
    assertThat(report.standing("validate.json")).isEqualTo("attributed");
    assertThat(ReportOf.folder(run).expect(ExitCode.FAILED).verdict("window")).isEqualTo("fail");
  }

  @Test
  void everyOutputCanBeWrittenTwiceIntoTheRunsFolderAndTextStaysText() throws IOException {
    Path html = run.resolve("report.html");
    Path markdown = run.resolve("report.md");
    Path junit = run.resolve("report.xml");
    for (int i = 0; i < 2; i++) {
      Run.of(
              "report",
              run,
              "--trial",
              "--name",
              "<b>|Db",
              "--out",
              html,
              "--out",
              markdown,
              "--out",
              run.resolve("report.json"),
              "--junit",
              junit)
          .expect(ExitCode.PASSED);
    }

    assertThat(Files.readString(html))
        .contains(
            "Business Intelligence",
            "&lt;b&gt;|Db",
            "Time of each variant",
            "Time of each complete batch",
            "Precomputation for BI19")
        .doesNotContain("<b>", "Interactive");
    assertThat(Files.readString(markdown)).contains("&lt;b&gt;\\|Db", "| BI2a | 1 |");
    assertThat(Files.readString(junit)).contains("name=\"bi-report\"", "name=\"sequential\"");
    assertThat(run.resolve("earlier")).doesNotExist();
  }

  @Test
  void noInputIsOverwritten() {
    for (String name : List.of("run.json", "validate.json", "timings.csv")) {
      Run.of("report", run, "--json", run.resolve(name), "--replace").expect(ExitCode.BAD_INPUT);

      assertThat(run.resolve(name)).hasSameBinaryContentAs(FIXTURE.resolve(name));
    }
  }

  @Test
  void theFilesOfLdbcsLoopsAreFoundFromAboveAndByAFile() throws IOException {
    Path output = copy("umbra/output/output-sf1");
    Files.delete(output.resolve("run.json"));
    Path renamed = Files.copy(output.resolve("timings.csv"), folder.resolve("umbra.txt"));

    for (Path given :
        List.of(
            output,
            output.getParent(),
            folder.resolve("umbra"),
            output.resolve("timings.csv"),
            output.resolve("load.csv"),
            renamed)) {
      assertThat(Run.of("report", given, "--trial").expect(ExitCode.PASSED).out())
          .contains("Power 102,514.86, power@SF 1,025.15", "no run.json");
    }
    Path older = Files.copy(run.resolve("timings.csv"), run.resolve("older.csv"));
    assertThat(Run.of("report", older).out()).contains("no run.json", "no load.csv");
    copy("umbra/output/output-sf3");
    assertThat(Run.of("report", output.getParent()).expect(ExitCode.BAD_INPUT).err())
        .contains("several BI runs", "output-sf1", "output-sf3");
  }

  @Test
  void aBaselineFindsARegressionAndAWrongAnswer() throws IOException {
    Path baseline = copy("baseline");
    Run.of("report", run, "--baseline", baseline).expect(ExitCode.PASSED);

    edit(run.resolve("timings.csv"), text -> text.replaceFirst("\\|writes\\|\\|", "$010"));
    ReportOf slower =
        ReportOf.folder(run, "--baseline", baseline, "--out", folder.resolve("r.html"))
            .expect(ExitCode.FAILED);
    assertThat(slower.run().out()).containsPattern("regressed past 10%:.* Writes");
    assertThat(slower.json().at("/baseline/regressions").asInt()).isPositive();
    Run.of("report", baseline, "--baseline", run).expect(ExitCode.PASSED);

    edit(baseline.resolve("validate.json"), text -> text.replace("\"pass\"", "\"fail\""));
    assertThat(Run.of("report", baseline, "--baseline", run).expect(ExitCode.FAILED).out())
        .contains("not met: Validation");
  }

  @Test
  void theOtherWorkloadIsRefusedByName() throws IOException {
    Path interactive = interactiveRunIn(folder.resolve("bench"));
    Path validation = FIXTURE.resolveSibling("results-version-1/validate.json");

    assertThat(refusal(run, "--baseline", interactive))
        .contains("is a BI run, but", "is an Interactive run");
    assertThat(refusal(interactive, "--baseline", run))
        .contains("is an Interactive run, but", "is a BI run");
    assertThat(refusal(run, "--baseline", folder.resolve("nowhere"))).contains("does not exist");
    assertThat(refusal(run, "--data", folder)).contains("--data is for an Interactive run");
    assertThat(refusal(run, "--with", validation)).contains("'bi validate'");
    assertThat(refusal(interactive, "--with", run.resolve("validate.json")))
        .contains("nothing that a report shows");
  }

  private static String refusal(Path given, String option, Path value) {
    return Run.of("report", given, option, value).expect(ExitCode.BAD_INPUT).err();
  }

  @Test
  void aBiRunBesideAnInteractiveOneDoesNotTakeItsPlace() throws IOException {
    interactiveRunIn(run.resolve("bench"));
    assertThat(Run.of("report", run).out()).contains("power@SF");

    interactiveRunIn(run);
    Run both = Run.of("report", run);
    assertThat(both.out()).contains("Durability").doesNotContain("power@SF");
    assertThat(both.err()).contains("also holds a BI run", "timings.csv");
  }

  @Test
  void aRunJsonThatCannotBeReadIsNamed() throws IOException {
    edit(
        run.resolve("run.json"),
        text -> text.replace("\"formatVersion\" : 1", "\"formatVersion\" : 2"));

    assertThat(Run.of("report", run).expect(ExitCode.BAD_INPUT).err())
        .contains("run.json was written by a later snbkit");
  }
}
