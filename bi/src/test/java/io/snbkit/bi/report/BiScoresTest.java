package io.snbkit.bi.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.files.Timing;
import io.snbkit.report.evidence.SuppliedResults;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BiScoresTest {
  /** From LDBC's full disclosure report of TigerGraph 3.7.0 on scale factor 1000. */
  private static final double[] PUBLISHED_MEANS = {
    6.352, 6.331, 1.610, 3.668, 1.378, 1.066, 0.883, 1.851, 1.755, 0.854, 4.967, 5.500, 2.642,
    2.953, 5.874, 11.318, 7.118, 2.834, 11.566, 23.704, 5.500, 1.838, 2.554, 9.960, 2.586, 2.735,
    1.037, 0.845
  };

  /** The report omits the throughput batch's time, which is its duration less the power batch. */
  private static MadeUpRun published() {
    MadeUpRun run = new MadeUpRun();
    run.scaleFactor = 1000;
    run.load = OptionalDouble.of(8706);
    run.batch(966.927, 3938.587, variant -> PUBLISHED_MEANS[variant.ordinal()]);
    run.retimed(Timing.precomputation(BiQuery.BI4), any -> 51.865 + 53.580 + 464.228 + 18.111);
    return run.batch(1000, 167.57 * 60 - 966.927 - 3938.587 - 1000).lasting(167.57 * 60);
  }

  @Test
  void thePublishedRunGetsItsPublishedScores() {
    BiReport report =
        published().report(SuppliedResults.read(), Map.of("price.total", "1398469.32"), false);
    BiReportJson json = BiReportJson.of(report);

    // The published times are rounded, which allows 8 and 1 of difference.
    assertThat(json.powerAtSf())
        .isCloseTo(34_949.74, within(8.0))
        .isCloseTo(34_949.28, within(0.005));
    assertThat(json.throughputAtSf()).isCloseTo(15_089.13, within(1.0));
    assertThat(json.power()).isCloseTo(34.95, within(0.005));
    assertThat(json.throughput()).isCloseTo(15.09, within(0.005));
    assertThat(json.powerPerCost()).isCloseTo(24.99, within(0.005));
    assertThat(json.throughputPerCost()).isCloseTo(10.79, within(0.005));
    assertThat(json.notComparable()).isNull();
    assertThat(new ProtocolRules(report.run).all())
        .allMatch(rule -> rule.status().name().equals("PASS"));
  }

  @Test
  void eachWrongReadingOfThePublishedRunNeedsOtherTimes() {
    MadeUpRun means = published().without(row -> row.parameters().matches(".*[1-9].*"));
    MadeUpRun precomputedTwice = published().retimed(Timing.WRITES, time -> time + 587.784);
    MadeUpRun withoutSetUp = published().with(run -> run.load = OptionalDouble.of(7804));

    assertThat(means.scores().powerAtSf().value()).isCloseTo(932_447, within(1.0));
    assertThat(precomputedTwice.scores().powerAtSf().value()).isCloseTo(34_381.59, within(0.01));
    assertThat(withoutSetUp.scores().throughputAtSf().value()).isCloseTo(15_265.25, within(0.1));
  }

  @ParameterizedTest
  @CsvSource({"1599.999, 3, 5599.999", "1600, 2, 3600", "1600.5, 2, 3600.5"})
  void theWindowEndsWithTheBatchThatFillsTheHour(double second, int batches, double seconds) {
    MadeUpRun run =
        new MadeUpRun()
            .batch(1, 1)
            .batch(200, 1800)
            .batch(0.1, second - 0.1)
            .batch(200, 1800)
            .batch(1, 1);

    assertThat(run.scores().throughput().value())
        .isCloseTo(23 * batches * 3600 / seconds, within(1e-9));
    assertThat(run.report().findings())
        .singleElement()
        .asString()
        .contains("leaves out " + (4 - batches));
  }

  @Test
  void theWindowEndsWhereTheScriptsFloatsFillTheHour() {
    MadeUpRun roundedUp = new MadeUpRun().batch(1, 1).batch(600, 2999.99999).batch(1, 1);
    MadeUpRun roundedDown = new MadeUpRun().batch(1, 1).batch(3599.7, 0.3);

    assertThat(roundedUp.scores().window().batches()).hasSize(1);
    assertThat(roundedUp.scores().throughput().value()).isCloseTo(23, within(1e-6));
    assertThat(roundedDown.scores().throughput().value()).isCloseTo(23, within(1e-6));
    assertThat(roundedDown.batch(1, 1).scores().window().batches()).hasSize(2);
  }

  @Test
  void aShortRunSaysWhatItLacks() {
    MadeUpRun run = new MadeUpRun().batch(5000, 5000).batch(599.6, 3000);
    BiReportJson json =
        BiReportJson.of(run.report(SuppliedResults.read(), Map.of("price.total", "5"), false));

    assertThat(json.noThroughputScore())
        .contains("too short", "1 complete throughput batch in 59 min", "lacks 1 s");
    assertThat(new Double[] {json.throughput(), json.throughputAtSf(), json.throughputPerCost()})
        .containsOnlyNulls();
    assertThat(json.window().lackingSeconds()).isCloseTo(0.4, within(1e-9));
    assertThat(json.powerPerCost()).isPositive();
  }

  @Test
  void anUnfinishedBatchNeverCounts() {
    BiScores scores =
        new MadeUpRun().batch(1, 1).batch(200, 1800).batch(4000, 1800).cut(1).scores();

    assertThat(scores.throughput().reason()).contains("lacks 1,600 s");
  }

  @ParameterizedTest
  @CsvSource({
    "2, 29 of 30 executions of BI20b",
    "31, no executions of BI20b",
    "841, no executions of BI1"
  })
  void anIncompletePowerBatchHasNoScore(int cutRows, String reason) {
    assertThat(new MadeUpRun().batch(1, 1).cut(cutRows).scores().powerAtSf().toString())
        .startsWith("none")
        .endsWith(reason);
  }

  @Test
  void aThroughputBatchThatSkipsAVariantSpoilsTheScore() {
    BiScores scores =
        MadeUpRun.valid().without(row -> !row.power() && row.step().equals("17")).scores();

    assertThat(scores.throughput().reason()).contains("2012-11-30", "BI17");
    assertThat(scores.power().value()).isPositive();
  }

  @Test
  void timingsWithoutWritesHaveNoScore() {
    BiScores scores = MadeUpRun.valid().without(row -> row.step().equals(Timing.WRITES)).scores();

    assertThat(scores.lines())
        .containsExactly(
            "No power score: the power batch has no writes row",
            "No throughput score: the batch of 2012-11-30 has no writes row");
  }

  @Test
  void twoRunsInOneFileHaveNoScore() {
    BiScores scores =
        MadeUpRun.valid().with(run -> run.rows.addAll(List.copyOf(run.rows))).scores();

    assertThat(scores.lines()).hasSize(2).allMatch(line -> line.endsWith("has 2 rows for writes"));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  void anImpossibleTimeGivesNoScore(double time) {
    for (String step : List.of(Timing.WRITES, "8b")) {
      assertThat(MadeUpRun.valid().retimed(step, any -> time).scores().lines())
          .allMatch(line -> line.startsWith("No ") && line.contains("a time of " + time));
    }
  }

  @Test
  void theThroughputScoreNeedsALoadOfUnderADay() {
    List<Timing> rows = MadeUpRun.valid().rows;

    assertThat(BiScores.of(rows, OptionalDouble.empty()).throughput().reason())
        .contains("load.csv");
    assertThat(BiScores.of(rows, OptionalDouble.of(-1)).throughput().reason()).contains("-1.0 s");
    assertThat(BiScores.of(rows, OptionalDouble.of(86_400)).throughput().reason()).contains("24 h");
    assertThat(BiScores.of(rows, OptionalDouble.of(86_399)).throughput().value()).isPositive();
    assertThat(BiScores.of(rows, OptionalDouble.of(0)).throughput().value())
        .isCloseTo(43.2, within(1e-9));
    assertThat(BiScores.of(rows, OptionalDouble.empty()).power().value()).isPositive();
  }

  @Test
  void anUnknownScaleFactorLeavesThePlainScores() {
    BiScores scores = new MadeUpRun().with(run -> run.scaleFactor = 0).batch(1, 1).scores();

    assertThat(scores.power().value()).isPositive();
    assertThat(scores.powerAtSf().reason()).contains("scale factor");
  }

  @Test
  void otherThanThirtyExecutionsAreNotComparable() {
    BiScores scores = new MadeUpRun().with(run -> run.executions = 1).batch(1, 1).scores();

    assertThat(scores.lines())
        .last()
        .asString()
        .startsWith("Not comparable")
        .contains("1 execution of");
  }

  @Test
  void theOrderOfTheRowsChangesNoScore() {
    MadeUpRun shuffled = MadeUpRun.valid().batch(1, 1);
    Collections.shuffle(shuffled.rows, new Random(1));

    assertThat(shuffled.scores().lines()).isEqualTo(MadeUpRun.valid().scores().lines());
  }

  @Test
  void percentilesAreByNearestRank() {
    List<Double> times = IntStream.range(0, 30).mapToObj(i -> 30.0 - i).toList();

    assertThat(VariantTimes.of(times))
        .isEqualTo(new VariantTimes(30, 1, 30, 15.5, 15, 27, 29, 30, 465));
    assertThat(VariantTimes.of(List.of(7.0)).columns()).containsOnly(7.0);
  }
}
