package io.snbkit.bi.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.files.Timing;
import io.snbkit.report.baseline.Comparison;
import io.snbkit.report.baseline.Comparison.Metric;
import io.snbkit.sdk.Verdict;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class BiComparisonTest {
  private static BiComparison compared(MadeUpRun run, MadeUpRun baseline, Metric metric) {
    return new BiComparison(run.recorded(), baseline.recorded(), metric, 10);
  }

  private static BiComparison compared(MadeUpRun run, MadeUpRun baseline) {
    return compared(run, baseline, Metric.P50);
  }

  private static List<String> regressed(BiComparison comparison) {
    return comparison.regressed().stream().map(Comparison.Change::name).toList();
  }

  private static MadeUpRun powerBatch(double writes, double eachRead) {
    return new MadeUpRun().batch(writes, 1000, variant -> eachRead).ended("batches");
  }

  @Test
  void eachFigureRegressesOnlyPastTheThreshold() {
    MadeUpRun before = MadeUpRun.valid();

    assertThat(regressed(compared(MadeUpRun.valid().retimed("14b", time -> time * 1.11), before)))
        .containsExactly("BI14b p50");
    assertThat(
            regressed(
                compared(MadeUpRun.valid().retimed(Timing.WRITES, time -> time * 1.11), before)))
        .containsExactly("Writes");
    assertThat(
            regressed(
                compared(
                    MadeUpRun.valid().with(run -> run.load = OptionalDouble.of(14_400)), before)))
        .containsExactly("throughput@SF");
    assertThat(regressed(compared(powerBatch(2, 2), powerBatch(1, 1))))
        .hasSize(30)
        .startsWith("power@SF");
    assertThat(compared(powerBatch(1.09, 1.09), powerBatch(1, 1)).verdict())
        .isEqualTo(Verdict.PASS);
    assertThat(compared(powerBatch(1, 1), powerBatch(2, 2)).verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void theMetricDecidesWhetherOneSlowReadCounts() {
    MadeUpRun run = powerBatch(1, 1);
    Timing read = run.rows.get(2);
    run.rows.set(2, new Timing("Db", 30, read.day(), true, read.step(), "{}", 2));

    assertThat(regressed(compared(run, powerBatch(1, 1), Metric.P95))).isEmpty();
    assertThat(regressed(compared(run, powerBatch(1, 1), Metric.P99))).containsExactly("BI1 p99");
    assertThat(compared(run, powerBatch(1, 1)).warnings())
        .containsExactly("The runs have other parameters for BI1.");
  }

  @Test
  void microsecondsAreNoRegressionEvenInTheScore() {
    MadeUpRun before = powerBatch(0.01, 0.0002);

    assertThat(compared(powerBatch(0.05, 0.0009), before).summary())
        .isEqualTo("no regression past 10%");
    assertThat(regressed(compared(powerBatch(0.05, 0.0013), before)))
        .contains("power@SF", "BI1 p50")
        .doesNotContain("Writes");
  }

  @Test
  void fewExecutionsJudgeTheScoreAlone() {
    MadeUpRun run = new MadeUpRun().with(own -> own.executions = 3).batch(1, 200);
    MadeUpRun before = new MadeUpRun().with(own -> own.executions = 3).batch(1, 100);

    assertThat(compared(run, before).summary())
        .isEqualTo(
            "regressed past 10%: power@SF; a variant with fewer than 20 executions was not judged");
  }

  @Test
  void runsOfUnlikeWorkAreNotCompared() {
    assertUnlike(new MadeUpRun().batch(9, 9000).ended("batches", "other"), "data set is other");
    assertUnlike(
        new MadeUpRun().with(run -> run.scaleFactor = 100).batch(9, 9000), "scale factor is 100");
    assertUnlike(
        new MadeUpRun().with(run -> run.executions = 25).batch(9, 9000), "executions is 25");
    assertUnlike(
        new MadeUpRun().with(run -> run.day = run.day.plusDays(1)).batch(9, 9000),
        "first day is 2012-11-30");
  }

  private static void assertUnlike(MadeUpRun run, String reason) {
    BiComparison comparison = compared(run, powerBatch(1, 1));

    assertThat(comparison.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(comparison.summary()).isEqualTo("nothing was compared");
    assertThat(comparison.doubts()).singleElement().asString().contains(reason);
  }

  @Test
  void whatARunLacksIsNeverAPass() {
    MadeUpRun before = MadeUpRun.valid();

    assertThat(compared(MadeUpRun.valid().without(row -> row.step().equals("9")), before).doubts())
        .singleElement()
        .asString()
        .contains("BI9");
    assertThat(
            compared(MadeUpRun.valid().without(row -> row.step().equals(Timing.WRITES)), before)
                .verdict())
        .isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(compared(before, MadeUpRun.valid().cut(5)).doubts())
        .singleElement()
        .asString()
        .startsWith("the baseline is not complete");
    assertThat(compared(new MadeUpRun().batch(100, 900), before).summary())
        .endsWith("not compared: throughput@SF");
    assertThat(
            compared(MadeUpRun.valid().with(run -> run.load = OptionalDouble.of(90_000)), before)
                .doubts())
        .singleElement()
        .asString()
        .contains("the load took 25 h");
    assertThat(compared(before, before).warnings())
        .singleElement()
        .asString()
        .contains("the data may differ");
  }
}
