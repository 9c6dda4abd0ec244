package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reports on runs of which only some files are left. */
class PartialResultsTest {
  @TempDir Path folder;

  /** Returns the summary of the run that {@link ResultFolder#punctual} writes. */
  private static String summary(int microsOfIc2) {
    String metric =
        """
        {"name": "%s", "unit": "MICROSECONDS", "count": %s, "run_time": {"mean": %3$s, "min": %3$s,
         "max": %3$s, "50th_percentile": %3$s, "90th_percentile": %3$s, "95th_percentile": %3$s,
         "99th_percentile": %3$s, "99.9th_percentile": %3$s, "std_dev": 0}}\
        """;
    return """
    {"all_metrics": [%s, %s, %s, %s], "unit": "MICROSECONDS", "start_time": 1700000000000000,
     "total_duration": 20000000, "total_count": 6000, "throughput": 300}
    """
        .formatted(
            metric.formatted("LdbcQuery1", 1000, 100),
            metric.formatted("LdbcQuery2", 1000, microsOfIc2),
            metric.formatted("LdbcShortQuery1PersonProfile", 2000, 100),
            metric.formatted("LdbcUpdate2AddPostLike", 2000, 100));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path runWithoutLog() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    Files.delete(run.resolve("X-results_log.csv"));
    write("run/X-results.json", summary(100));
    return run;
  }

  @Test
  void whatABareSummaryLacksIsMissingAndNotZero() throws IOException {
    Path file = write("bare/baseline.json", summary(100));
    Path page = folder.resolve("page.md");
    ReportOf report = ReportOf.folder(file.getParent(), "--trial", "--out", page).expect(3);

    assertThat(
            List.of("complete", "official-driver", "warmup", "ratio", "on-time", "mix", "updates"))
        .map(report::verdict)
        .containsOnly("missing");
    assertThat(report.json().get("total").asInt()).isEqualTo(6000);
    assertThat(report.json().get("throughput").asDouble()).isEqualTo(300);
    assertThat(report.json().at("/operations/IC1/serviceMicros/p99").asInt()).isEqualTo(100);
    assertThat(
            Stream.of(
                "/late",
                "/onTimeShare",
                "/scheduled",
                "/timeline",
                "/driver/late",
                "/operations/IC1/waitingMicros"))
        .map(report.json()::at)
        .allMatch(JsonNode::isNull);
    assertThat(report.run().out()).doesNotContain("% on time", "kept up");
    assertThat(Files.readString(page)).contains("On time: **missing**").doesNotContain("0.00%");
    // Its length is all that the summary can show to be wrong for an audit.
    assertThat(ReportOf.folder(file).expect(1).verdict("window")).isEqualTo("fail");
  }

  @Test
  void aConfigurationJudgesItsOwnRulesButNotThoseOfTheLog() throws IOException {
    Path run = runWithoutLog();
    ReportOf report = ReportOf.folder(run, "--trial").expect(3);
    assertThat(List.of("official-driver", "ratio", "on-time", "mix", "updates"))
        .map(report::verdict)
        .containsExactly("pass", "pass", "missing", "missing", "missing");

    write("run/X-validation.json", "{\"excessive_delay_count\": 300}");
    assertThat(ReportOf.folder(run, "--trial").expect(3).verdict("on-time")).isEqualTo("missing");
    write("run/X-validation.json", "{\"excessive_delay_count\": 301}");
    assertThat(ReportOf.folder(run, "--trial").expect(1).found("on-time")).contains("301 of 6,000");
    Path punctual = ResultFolder.punctual(folder.resolve("whole"));
    assertThat(Run.of("report", run, "--baseline", punctual).expect(1).out())
        .contains("regressed past 10%: On time");
  }

  @Test
  void aSummaryIsComparedInEitherRole() throws IOException {
    Path whole = ResultFolder.punctual(folder.resolve("whole"));
    Path slower = folder.resolve("slower.json.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(slower))) {
      out.write(summary(120).getBytes(UTF_8));
    }
    assertThat(Run.of("report", slower, "--baseline", whole).expect(1).out())
        .contains("FAIL: regressed past 10%: IC2 p50; missing, and not compared: On time");
    assertThat(Run.of("report", whole, "--baseline", slower).expect(0).out())
        .contains("PASS: no regression past 10%; missing, and not compared: On time");
  }

  @Test
  void aBaselineMayLieBesideTheRunAndItsChangeIsNotRoundedAway() throws IOException {
    Path before = write("both/baseline.json", summary(10_000));
    write("both/A-results.json", summary(11_004));
    assertThat(Run.of("report", before.getParent(), "--baseline", before).expect(1).out())
        .containsPattern("IC2 p50 .* 10\\.04 +regressed");
    assertThat(Run.of("report", before.getParent()).expect(2).err())
        .contains("several runs", "A-results.json", "baseline.json");
    write("both/A-results.json", summary(11_004).substring(0, 99));
    assertThat(Run.of("report", before.getParent(), "--baseline", before).expect(2).err())
        .contains("A-results.json, line 1");
  }

  @Test
  void anOlderDriversSummaryGivesTheFiguresThatItHas() throws IOException {
    String older =
        summary(100)
            .replace("\"Ldbc", "\"com.ldbc.driver.workloads.ldbc.snb.interactive.Ldbc")
            .replace("MICRO", "MILLI")
            .replace("1700000000000000", "1700000000000")
            .replace("20000000,", "20000,")
            .replaceAll(", \"(throughput|std_dev|99.9th_percentile)\": [0-9]+", "");
    JsonNode json = ReportOf.folder(write("old/x", older), "--trial").expect(3).json();
    assertThat(json.get("throughput").asDouble()).isEqualTo(300);
    assertThat(json.get("start").asText()).isEqualTo("2023-11-14T22:13:20Z");
    assertThat(json.at("/operations/IS1/serviceMicros/p50").asInt()).isEqualTo(100_000);
    assertThat(json.at("/operations/IS1/serviceMicros/p999").isNull()).isTrue();
  }

  @Test
  void aSummaryThatLacksTheMetricOrATypeGivesNoPass() throws IOException {
    Path now = write("now.json", summary(100));
    Path lacking = write("a.json", summary(100).replace("50th_", "median_"));
    assertThat(Run.of("report", now, "--baseline", lacking).expect(3).out())
        .contains("lacks the p50");
    Path edited = write("b.json", summary(100).replace("6000", "7000"));
    assertThat(Run.of("report", now, "--baseline", edited).expect(3).out()).contains("was edited");
  }

  @Test
  void aWarmupIsNotTakenForTheMeasurement() throws IOException {
    Path warmup = write("warm/A-WARMUP--results.json", summary(100));
    ReportOf report = ReportOf.folder(warmup, "--trial").expect(3);
    assertThat(report.json().get("throughput").isNull()).isTrue();
    assertThat(report.found("complete")).contains("the warm-up had 6,000 operations");
    assertThat(Run.of("report", runWithoutLog(), "--baseline", warmup).expect(3).out())
        .contains("nothing was compared");
  }

  @Test
  void aLogIsKnownUnderAnyNameAndAFilteredOneIsCalledSo() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    String log = Files.readString(run.resolve("X-results_log.csv"));
    ReportOf alone = ReportOf.folder(write("alone/monday.csv", log + "Total"), "--trial").expect(3);
    assertThat(List.of("on-time", "ratio")).map(alone::verdict).containsExactly("pass", "missing");
    assertThat(alone.run().out()).contains("a summary row (\"Total\")").doesNotContain("torn");

    write("run/X-results.json", summary(100));
    write("run/X-results_log.csv", log.replaceAll("LdbcUpdate.*\n", ""));
    assertThat(ReportOf.folder(run, "--trial").expect(1).found("complete"))
        .contains("filtered, and has no IU2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"check": "bench", "formatVersion": 1}|the --json of 'snbkit bench'
          {"excessive_delay_count": 0}|the driver's validation.json
          [{"operation": {}, "result": []}]|lines that failed a validation
          {"name": "app", "version": 1}|JSON with ["name", "version"]
          {"all_metrics": [{"name": "LdbcQuery1", "cou|line 1: this is not valid JSON
          {"all_metrics": [{"name": "LdbcQuery1", "count": 1}]}|unit is missing
          {"all_metrics": [{"name": "LdbcQuery3a", "count": 1}], "unit": "SECONDS"}|Interactive v2
          """)
  void anotherJsonIsNamedForWhatItIs(String text, String kind) throws IOException {
    Path file = write("other/results.json", text);
    for (Path given : List.of(file, file.getParent())) {
      assertThat(Run.of("report", given).expect(2).err()).contains(file.toString(), kind);
    }
  }
}
