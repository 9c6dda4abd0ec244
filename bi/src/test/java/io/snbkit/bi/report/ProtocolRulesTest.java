package io.snbkit.bi.report;

import static io.snbkit.bi.report.MadeUpRun.valid;
import static io.snbkit.report.rules.Rule.Status.FAIL;
import static io.snbkit.report.rules.Rule.Status.INCONCLUSIVE;
import static io.snbkit.report.rules.Rule.Status.MISSING;
import static io.snbkit.report.rules.Rule.Status.PASS;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.files.Timing;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.PageFormat;
import io.snbkit.report.rules.Rule;
import io.snbkit.report.rules.RuleVerdicts;
import io.snbkit.sdk.Verdict;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class ProtocolRulesTest {
  private static void assertRule(MadeUpRun run, BiRule id, Rule.Status status, String found) {
    Rule rule = MadeUpRun.rule(run.report(), id);
    assertThat(rule.status() + ": " + rule.found()).startsWith(status + ":").contains(found);
  }

  private static MadeUpRun powerBatch() {
    return new MadeUpRun().batch(10, 90).lasting(100);
  }

  @Test
  void aValidRunMeetsEveryRuleWithOrWithoutRunJson() {
    for (MadeUpRun run : List.of(valid(), valid().ended("window"))) {
      assertThat(new ProtocolRules(run.recorded()).all()).map(Rule::status).containsOnly(PASS);
    }
  }

  @Test
  void completeRun() {
    assertRule(valid().ended("error"), BiRule.COMPLETE, FAIL, "error");
    assertRule(powerBatch().ended("timeout"), BiRule.COMPLETE, FAIL, "timeout");
    assertRule(powerBatch().ended("interrupted"), BiRule.COMPLETE, INCONCLUSIVE, "interrupted");
    assertRule(powerBatch().ended("running").batch(1, 1), BiRule.COMPLETE, INCONCLUSIVE, "running");
    assertRule(valid().cut(5), BiRule.COMPLETE, INCONCLUSIVE, "2012-12-01 is unfinished");
    assertRule(valid().cut(5).batch(1, 1), BiRule.COMPLETE, FAIL, "later ones follow");
    assertRule(valid().batch(1, 1).cut(5), BiRule.COMPLETE, PASS, "the window was full");
    assertRule(new MadeUpRun().batch(1, 1), BiRule.COMPLETE, MISSING, "no benchmark.csv");
  }

  @Test
  void aRunJsonThatContradictsTheTimingsSpeaksForNothing() {
    MadeUpRun edited = valid().ended("window").cut(843);

    assertRule(edited, BiRule.COMPLETE, INCONCLUSIVE, "is 3 in run.json, but 2 in the timings");
    assertThat(edited.recorded().subject()).isEmpty();
    assertRule(
        valid().with(run -> run.scaleFactor = 1).ended("window"),
        BiRule.COMPLETE,
        INCONCLUSIVE,
        "scale factor is 1 in");
    assertRule(
        valid().with(run -> run.executions = 5).ended("window"),
        BiRule.COMPLETE,
        INCONCLUSIVE,
        "executions is 5 in");
  }

  @Test
  void scaleFactor() {
    assertRule(
        new MadeUpRun().with(run -> run.scaleFactor = 10).batch(1, 1),
        BiRule.SCALE_FACTOR,
        FAIL,
        "10");
    assertRule(
        new MadeUpRun().with(run -> run.scaleFactor = 0).batch(1, 1),
        BiRule.SCALE_FACTOR,
        MISSING,
        "none");
    assertRule(
        powerBatch().with(run -> run.scaleFactor = 100).batch(1, 1),
        BiRule.SCALE_FACTOR,
        FAIL,
        "several");
  }

  @Test
  void loadTime() {
    assertRule(
        powerBatch().with(run -> run.load = OptionalDouble.of(90_000)), BiRule.LOAD, FAIL, "25 h");
    assertRule(
        powerBatch().with(run -> run.load = OptionalDouble.empty()),
        BiRule.LOAD,
        MISSING,
        "load.csv");
  }

  @Test
  void days() {
    assertRule(
        new MadeUpRun().with(run -> run.day = run.day.plusDays(1)).batch(1, 1),
        BiRule.DAYS,
        FAIL,
        "first day is 2012-11-30");
    assertRule(
        powerBatch().with(run -> run.day = run.day.plusDays(1)).batch(1, 1),
        BiRule.DAYS,
        FAIL,
        "2012-12-01 follows 2012-11-29");
    assertRule(
        powerBatch().with(run -> run.day = MadeUpRun.FIRST_DAY).batch(1, 1),
        BiRule.DAYS,
        FAIL,
        "2012-11-29 has a throughput batch");
  }

  @Test
  void writes() {
    assertRule(
        powerBatch().without(row -> row.step().equals(Timing.WRITES)),
        BiRule.WRITES,
        MISSING,
        "Neo4j");
    assertRule(
        powerBatch().retimed(Timing.WRITES, any -> 4),
        BiRule.WRITES,
        FAIL,
        "took 5 s, but the writes only 4 s");
    assertRule(
        powerBatch().retimed(Timing.WRITES, any -> 0), BiRule.WRITES, FAIL, "a time of 0.0 s");
  }

  @Test
  void variantsAndExecutions() {
    assertRule(
        valid().without(row -> !row.power() && row.step().equals("15b")),
        BiRule.VARIANTS,
        FAIL,
        "no executions of BI15b");
    assertRule(
        powerBatch().with(run -> Collections.swap(run.rows, 31, 32)),
        BiRule.VARIANTS,
        FAIL,
        "BI1 follows BI2a");
    assertRule(
        valid().with(run -> Collections.swap(run.rows, 900, 1200)),
        BiRule.VARIANTS,
        PASS,
        "all 28");
    assertRule(
        powerBatch().with(run -> run.executions = 29).batch(1, 1),
        BiRule.EXECUTIONS,
        FAIL,
        "29 of BI1 in the batch of 2012-11-30");
    assertRule(
        new MadeUpRun().with(run -> run.executions = 31).batch(1, 1),
        BiRule.EXECUTIONS,
        FAIL,
        "31 of BI1");
  }

  @Test
  void aThroughputBatchWithOnlyItsTotalsIsScoredButNeitherFailsNorPasses() {
    MadeUpRun totals = valid().without(row -> !row.power() && !row.parameters().isEmpty());

    assertThat(totals.scores().throughput()).isEqualTo(valid().scores().throughput());
    assertRule(totals, BiRule.VARIANTS, MISSING, "2012-11-30 lists its totals, but no single read");
    assertRule(totals, BiRule.EXECUTIONS, MISSING, "no single read");
    assertThat(trial(totals)).isEqualTo(Verdict.INCONCLUSIVE);
    assertRule(totals.without(row -> row.step().equals("7")), BiRule.VARIANTS, FAIL, "BI7");
  }

  @Test
  void sequentialReadsAndWarmup() {
    assertRule(
        powerBatch().retimed(Timing.READS, any -> 80),
        BiRule.SEQUENTIAL,
        FAIL,
        "1 min 21 s, in a block of 1 min 20 s");
    assertRule(
        powerBatch().with(run -> run.rows.addAll(List.copyOf(run.rows))),
        BiRule.WARMUP,
        FAIL,
        "more than once");
    assertRule(
        valid().with(run -> Collections.rotate(run.rows, 843)),
        BiRule.WARMUP,
        FAIL,
        "start with a throughput batch");
  }

  @Test
  void window() {
    assertRule(powerBatch().batch(599, 3000), BiRule.WINDOW, FAIL, "59 min 59 s");
    assertRule(powerBatch().batch(600, 3000), BiRule.WINDOW, PASS, "1 h 0 min 0 s");
    assertRule(powerBatch().batch(4000, 3000).cut(1), BiRule.WINDOW, INCONCLUSIVE, "no complete");
  }

  @Test
  void aTrialIsExcusedFromSizeButNeedsAWholeBatch() {
    MadeUpRun small =
        new MadeUpRun()
            .with(run -> run.scaleFactor = 1)
            .with(run -> run.executions = 2)
            .batch(1, 1);

    assertThat(small.report().check().verdict()).isEqualTo(Verdict.FAIL);
    assertThat(trial(small)).isEqualTo(Verdict.PASS);
    assertThat(trial(small.without(row -> row.step().equals(Timing.WRITES))))
        .isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(trial(new MadeUpRun().ended("batches"))).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void theSummaryCountsOneRuleInTheSingular() {
    List<Rule> one = List.of(BiRule.LOAD.judged(true, ""));

    assertThat(new RuleVerdicts(one, true).summary(List.of()))
        .isEqualTo("1 rule for a trial is met");
  }

  private static Verdict trial(MadeUpRun run) {
    return run.report(SuppliedResults.read(), Map.of(), true).check().verdict();
  }

  @Test
  void aRunThatWasCutAnywhereStillHasAPage() {
    for (int rows : new int[] {1, 842, 843, 844, 1684, 1685, 1686}) {
      String page = PageFormat.HTML.render(powerBatch().batch(1, 1).cut(rows).report().page());

      assertThat(page)
          .contains("run is too short", "For the auditor")
          .doesNotContain("NaN", "Infinity");
    }
  }

  @Test
  void repeatedParametersAreAFinding() {
    MadeUpRun run = powerBatch().with(own -> own.rows.set(3, own.rows.get(2)));

    assertThat(run.report().findings())
        .singleElement()
        .asString()
        .contains("repeats parameters of BI1,");
  }
}
