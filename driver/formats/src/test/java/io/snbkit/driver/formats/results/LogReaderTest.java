package io.snbkit.driver.formats.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.Progress;
import io.snbkit.results.Distribution;
import io.snbkit.results.OperationTimes;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogReaderTest {
  private static final String LOG =
      """
      operation_type|scheduled_start_time|actual_start_time|execution_duration_MICROSECONDS|result_code|original_start_time
      LdbcQuery1|1700000000000|1700000000999|250|3|1347528966987
      LdbcShortQuery1PersonProfile|1700000001000|1700000001000|90|1|-1
      LdbcQuery1|1700000000100|1700000001100|750|3|1347528967987
      LdbcUpdate2AddPostLike|1700000000200|1700000001201|2000|0|1347528968987
      """;

  @TempDir Path folder;

  private Phase read(String text) throws IOException {
    return LogReader.read(Files.writeString(folder.resolve("log.csv"), text), Progress.NONE);
  }

  @Test
  void aSecondIsLateByTheRulesButNotForTheDriver() throws IOException {
    Phase phase = read(LOG);
    assertThat(List.of(phase.total(), phase.late(), phase.driverLate()))
        .containsExactly(4L, 2L, 1L);
    assertThat(phase.duration()).hasMillis(204);
    assertThat(phase.operations().get(OperationType.IC1).service())
        .extracting(Distribution::min, Distribution::mean, Distribution::max)
        .containsExactly(250.0, 500.0, 750.0);
  }

  @Test
  void aLastLineThatIsCutAnywhereIsLeftOut() throws IOException {
    int start = LOG.indexOf("LdbcUpdate2");
    for (int end = start + 1; end < LOG.length() - 1; end++) {
      Phase phase = read(LOG.substring(0, end));
      assertThat(phase.total()).as(LOG.substring(start, end)).isEqualTo(3);
      assertThat(phase.torn()).isTrue();
    }
    assertThat(read(LOG.strip())).returns(4L, Phase::total).returns(false, Phase::torn);
  }

  @Test
  void aDamagedLineInTheMiddleIsNamed() {
    assertThatThrownBy(() -> read(LOG.replace("|90|", "|ninety|")))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("log.csv, line 3", "ninety");
  }

  @Test
  void otherFormsGiveTheSameFigures() throws IOException {
    for (String form :
        List.of(
            "\uFEFF" + LOG,
            LOG.replace("\n", "\r\n"),
            LOG.replace("\n", "\n\n"),
            LOG.replace('|', ';'),
            LOG.replace("|250|", "|2.50E+02|"),
            LOG.toUpperCase(Locale.ROOT),
            "Run 7\n" + LOG.replace('|', ','),
            LOG.replaceAll("[^|\n]+", "\"$0\""),
            LOG.replaceAll("(?m)^([^|\n]+)\\|(.*)$", "$2|$1"))) {
      assertThat(read(form).operations()).as(form).isEqualTo(read(LOG).operations());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1700000001000|90, 1700000001|90, may be seconds",
    "'|90|', '|-90|', no run can have written",
    "'|1|-1', '|1|134752896', original_start_time is cut short",
    "LdbcShortQuery1PersonProfile, LdbcUpdate4AddForum, original_start_time is cut short",
    "LdbcShortQuery1PersonProfile, LdbcQuery15, not one of the 29",
    "1700000001000|90, 1.7E+12|90, a spreadsheet has rounded it",
    "LdbcShortQuery1PersonProfile, LdbcDelete4RemoveForum, belongs to Interactive v2",
    "LdbcShortQuery1PersonProfile, LdbcQuery13a, belongs to Interactive v2"
  })
  void aLineThatWouldGiveWrongFiguresIsNamed(String right, String wrong, String cause) {
    assertThatThrownBy(() -> read(LOG.replace(right, wrong)))
        .hasMessageContainingAll("log.csv, line 3", cause);
  }

  @Test
  void theUnitComesFromTheHeader() throws IOException {
    assertThat(
            read(LOG.replace("MICROSECONDS", "MILLISECONDS"))
                .operations()
                .get(OperationType.IS1)
                .service()
                .p50())
        .isEqualTo(90_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"LDBC-SNB-", "LDBC-SNB-WARMUP--"})
  void agreesWithTheOfficialDriversOwnSummaries(String prefix) {
    Path files = TestPaths.inTestData("driver-output");
    Phase phase = LogReader.read(files.resolve(prefix + "results_log.csv"), Progress.NONE);
    JsonNode results = JsonFiles.parse(files.resolve(prefix + "results.json"));
    JsonNode schedule = JsonFiles.parse(files.resolve(prefix + "validation.json"));

    assertThat(phase.total()).isEqualTo(results.get("total_count").asLong());
    assertThat(phase.throughput())
        .isCloseTo(results.get("throughput").asDouble(), withinPercentage(0.2));
    assertThat(phase.driverLate()).isEqualTo(schedule.get("excessive_delay_count").asLong());
    assertThat(phase.operations()).hasSize(results.get("all_metrics").size());
    for (JsonNode metric : results.get("all_metrics")) {
      String name = metric.get("name").asText();
      OperationTimes own =
          phase.operations().entrySet().stream()
              .filter(entry -> entry.getKey().driverClassName().equals(name))
              .findFirst()
              .orElseThrow()
              .getValue();
      Distribution time = own.service();
      assertThat(own.count()).as(name).isEqualTo(metric.get("count").asLong());
      assertThat(own.late())
          .isEqualTo(schedule.at("/excessive_delay_count_per_type/" + name).asLong());
      assertThat(own.waiting().max() / 1000)
          .isEqualTo(schedule.at("/max_delay_as_milli_per_type/" + name).asDouble());
      Map.of(
              "min",
              time.min(),
              "max",
              time.max(),
              "mean",
              time.mean(),
              "50th_percentile",
              time.p50(),
              "90th_percentile",
              time.p90(),
              "95th_percentile",
              time.p95(),
              "99th_percentile",
              time.p99(),
              "99.9th_percentile",
              time.p999())
          .forEach(
              (field, value) ->
                  assertThat(value)
                      .as(name + " " + field)
                      .isCloseTo(
                          metric.at("/run_time/" + field).asDouble(), withinPercentage(0.01)));
    }
  }

  @Test
  void anUpdateWhoseTimeIsCutIsLeftOutEvenAsTheOnlyRow() throws IOException {
    String cut = "LdbcUpdate2AddPostLike|1700000000200|1700000001201|2000|0|13475";
    assertThat(read(ResultsLog.header(TimeUnit.MICROSECONDS) + cut))
        .returns(0L, Phase::total)
        .returns(true, Phase::torn);
  }

  @Test
  void theRunnersHeaderIsTheDrivers() {
    assertThat(LOG).startsWith(ResultsLog.header(TimeUnit.MICROSECONDS));
  }

  @Test
  void aWarmupLogWithFewerRowsThanItsSummaryIsRefused() throws IOException {
    Path log = Files.writeString(folder.resolve("A-WARMUP--results_log.csv"), LOG);
    Path summary =
        Files.writeString(folder.resolve("A-WARMUP--results.json"), "{\"total_count\":4}");
    assertThat(LogReader.read(log, Progress.NONE).total()).isEqualTo(4);

    Files.writeString(summary, "{\"total_count\":5}");
    assertThatThrownBy(() -> LogReader.read(log, Progress.NONE))
        .hasMessageContainingAll("has 4 operations", "counts 5");
    Files.writeString(log, "");
    assertThatThrownBy(() -> LogReader.read(log, Progress.NONE))
        .hasMessageContaining("has 0 operations");
  }

  /** The quick reader takes 128 KiB at a time. */
  @Test
  void aLogThatIsCutNearTheEndOfAChunkKeepsItsWholeRows() throws IOException {
    String header = ResultsLog.header(TimeUnit.MICROSECONDS);
    String row = "LdbcQuery1|1700000000000|1700000000999|250|3|1347528966987\n";
    String whole = header + row.repeat(3000);
    for (int end = (128 << 10) - row.length(); end < (128 << 10) + row.length(); end++) {
      assertThat(read(whole.substring(0, end)).total())
          .as("%s bytes", end)
          .isEqualTo((end + 1 - header.length()) / row.length());
    }
    assertThat(read(whole + "|||||\n" + row).total()).isEqualTo(3001);
    assertThat(read(header.strip())).returns(0L, Phase::total).returns(false, Phase::torn);
  }

  @Test
  void surplusShortReadsDoNotMakeALateRunOnTime() throws IOException {
    String late = "LdbcQuery1|1700000000000|1700000002000|250|3|1347528966987\n";
    String shortRead = "LdbcShortQuery1PersonProfile|1700000002000|1700000002000|90|1|-1\n";
    Phase phase =
        read(ResultsLog.header(TimeUnit.MICROSECONDS) + late.repeat(100) + shortRead.repeat(9900));
    assertThat(phase.onTimeShare()).isEqualTo(0.99);
    assertThat(phase.punctuality().isOnTimeWithoutSurplus()).isFalse();
  }
}
