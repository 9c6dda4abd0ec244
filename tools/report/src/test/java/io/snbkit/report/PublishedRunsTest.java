package io.snbkit.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.driver.formats.results.ResultsJson;
import io.snbkit.driver.formats.results.Timeline;
import io.snbkit.report.baseline.Comparison;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.PageFormat;
import io.snbkit.report.rules.Rule;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.results.Distribution;
import io.snbkit.results.OperationTimes;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The figures are from LDBC's full disclosure reports of GraphScope Flex, AtlasGraph and Huawei
 * GES.
 */
class PublishedRunsTest {
  private static final Distribution ANY =
      new Distribution(100, 100, 100, 100, 100, 100, 100, 100, 0);

  private static Phase phase(Duration time, Map<OperationType, OperationTimes> operations) {
    long late = operations.values().stream().mapToLong(OperationTimes::late).sum();
    return new Phase(
        Instant.EPOCH,
        time,
        TimeUnit.MICROSECONDS,
        operations,
        late,
        false,
        new Phase.Simulated(0, 0, 0),
        new Timeline(),
        Phase.Source.WHOLE_LOG);
  }

  private static OperationTimes counted(long count, long late) {
    return new OperationTimes(count, late, ANY, ANY);
  }

  private static AuditReport report(
      String scaleFactor, double ratio, long configured, Phase measured) {
    DriverProperties keys =
        DriverProperties.NONE
            .with(DriverKeys.SCALE_FACTOR, scaleFactor)
            .with(DriverKeys.RATIO, ratio)
            .with(DriverKeys.OPERATIONS, configured);
    BenchmarkRun run =
        new BenchmarkRun(
            "run",
            Optional.of(keys),
            true,
            measured,
            Optional.empty(),
            new ResultsJson.Counts(
                OptionalLong.of(measured.total()), Map.of(), OptionalLong.empty()),
            Optional.empty(),
            OptionalLong.empty(),
            Optional.empty(),
            Optional.empty());
    return new AuditReport(
        run, SuppliedResults.read(), new SystemDescription(Map.of()), false, Optional.empty());
  }

  private static Rule rule(AuditReport report, Rule.Id id) {
    return report.verdicts().rules().stream()
        .filter(rule -> rule.id() == id)
        .findFirst()
        .orElseThrow();
  }

  private static AuditReport single(Duration time, long total, long late, long configured) {
    return report(
        "30", 0.001, configured, phase(time, Map.of(OperationType.IS1, counted(total, late))));
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          Flex,  30,   272000000,  0.001,   271979638,  PT2H0M23.894S, 37650.00,  100.00
          Flex,  100,  579000000,  0.0016,  578971217,  PT2H1M46.167S, 79244.18,  95.25
          Flex,  300,  591800000,  0.0054,  591788249,  PT2H2M30.422S, 80510.79,  95.71
          Atlas, 30,   272000000,  0.001,   271982072,  PT2H0M27.559S, 37631.25,  99.86
          Atlas, 100,  355800000,  0.0026,  355776423,  PT2H1M35.871S, 48764.08,  96.22
          Atlas, 300,  362300000,  0.0092,  362257201,  PT2H4M58.344S, 48311.63,  95.24
          GES,   100,  1011600000, 0.001,   1011574388, PT2H10M36S,    129089.68, 98.92
          GES,   300,  1080000000, 0.00315, 1011528900, PT2H0M55S,     139411.14, 98.96
          GES,   1000, 925000000,  0.023,   924962052,  PT2H2M28S,     125872.54, 95.50
          """)
  void meetTheRulesWithTheirPublishedFigures(
      String system,
      String scaleFactor,
      long configured,
      double ratio,
      long total,
      Duration time,
      double throughput,
      String onTime) {
    long late = (long) (total * (1 - Double.parseDouble(onTime) / 100));
    Phase measured = phase(time, Map.of(OperationType.IS1, counted(total, late)));
    AuditReport report = report(scaleFactor, ratio, configured, measured);

    // GES's durations are published in whole seconds.
    assertThat(measured.throughput())
        .isCloseTo(throughput, within(system.equals("GES") ? throughput / time.toSeconds() : 0.02));
    assertThat(measured.onTimeText()).isEqualTo(onTime + "%");
    assertThat(
            List.of(
                InteractiveRule.COMPLETE,
                InteractiveRule.SCALE_FACTOR,
                InteractiveRule.RATIO,
                InteractiveRule.WINDOW,
                InteractiveRule.ON_TIME))
        .allMatch(id -> rule(report, id).status() == Rule.Status.PASS);
    assertThat(rule(report, InteractiveRule.ON_TIME).driver().orElseThrow()).startsWith("pass");
    assertThat(report.findings().stream().anyMatch(one -> one.topic() == RunFinding.Topic.TOTAL))
        .isEqualTo(configured == 1_080_000_000);
  }

  @Test
  void aRunNeedsNoCheckOfItsAnswersButSaysThatItHadNone() {
    AuditReport report = single(Duration.ofHours(2), 1000, 0, 1000);

    assertThat(report.verdicts().verdict(rule(report, InteractiveRule.ANSWERS)))
        .isEqualTo(Verdict.PASS);
    assertThat(report.verdicts().verdict(rule(report, InteractiveRule.ACID)))
        .isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(report.rulesSummary()).endsWith("the run's answers were not checked");
  }

  @ParameterizedTest
  @CsvSource({"PT1H59M59.999S,FAIL", "PT2H,PASS", "PT2H15M,PASS", "PT2H15M0.001S,FAIL"})
  void theWindowHasBothEnds(Duration time, Rule.Status status) {
    assertThat(rule(single(time, 1000, 0, 1000), InteractiveRule.WINDOW).status())
        .isEqualTo(status);
  }

  @Test
  void noFigureIsRoundedAcrossItsLimit() {
    AuditReport late = single(Duration.parse("PT2H15M0.4S"), 100_000, 5004, 100_000);
    assertThat(rule(late, InteractiveRule.WINDOW).found()).isEqualTo("2 h 15 min 0 s 400 ms");
    assertThat(PageFormat.MARKDOWN.render(late.page()))
        .contains("94.99%", "5.01%")
        .doesNotContain("5.00%");

    BenchmarkRun before = single(Duration.ofHours(2), 100_000, 1, 100_000).run();
    Comparison comparison = new BaselineComparison(late.run(), before, Comparison.Metric.P50, 10);
    Comparison.Change onTime = comparison.changes().get(1);
    assertThat(comparison.rounded(onTime, onTime.run())).hasToString("94.996");
    assertThat(comparison.rounded(onTime, onTime.baseline())).hasToString("99.999");
  }

  @ParameterizedTest
  @CsvSource({"50,1000,PASS,pass", "51,1000,FAIL,fail", "51,1100,FAIL,pass", "50,900,PASS,fail"})
  void theDriverAllowsAShareOfTheConfiguredCount(
      long late, long configured, Rule.Status status, String driver) {
    Rule onTime =
        rule(single(Duration.ofHours(2), 1000, late, configured), InteractiveRule.ON_TIME);
    assertThat(onTime.status()).isEqualTo(status);
    assertThat(onTime.driver().orElseThrow()).startsWith(driver);
  }

  @Test
  void theTableOfScaleFactor300WithTheMixOf100IsFlagged() {
    Phase measured =
        phase(
            Duration.ofHours(2),
            Map.of(
                OperationType.IC1,
                counted(5_813_865, 0),
                OperationType.IC8,
                counted(30_232_100, 0)));
    assertThat(rule(report("300", 0.00315, measured.total(), measured), InteractiveRule.MIX))
        .returns(Rule.Status.FAIL, Rule::status)
        .extracting(Rule::found)
        .asString()
        .contains("fit scale factor 100", "5.20, where 8.67");
    assertThat(rule(report("100", 0.001, measured.total(), measured), InteractiveRule.MIX).status())
        .isEqualTo(Rule.Status.PASS);
  }

  @Test
  void lateComplexReadsBehindAPassingTotalAreFlagged() {
    Map<OperationType, OperationTimes> operations = new EnumMap<>(OperationType.class);
    OperationType.Kind.COMPLEX_READ
        .types()
        .forEach(type -> operations.put(type, counted(10_000, 4229)));
    operations.put(OperationType.IS1, counted(1_175_690, 0));
    Phase measured = phase(Duration.ofHours(2), operations);
    AuditReport report = report("1000", 0.023, measured.total(), measured);

    assertThat(rule(report, InteractiveRule.ON_TIME).status()).isEqualTo(Rule.Status.PASS);
    assertThat(report.findings())
        .filteredOn(one -> one.topic() == RunFinding.Topic.HIDDEN_LATENESS)
        .singleElement()
        .extracting(RunFinding::message)
        .asString()
        .contains("95.50%", "IC1 42.29%", "IC14 42.29%")
        .doesNotContain("IS1");
  }
}
