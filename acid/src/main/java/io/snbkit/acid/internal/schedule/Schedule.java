package io.snbkit.acid.internal.schedule;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.sdk.transaction.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Defines one test of a few transactions.
 *
 * @param anomaly what the test looks for, in words
 * @param occurred judges by values and outcomes alone, so that bad timing cannot invent an anomaly
 */
public record Schedule(
    String name,
    String anomaly,
    Function<ScheduleItems, Script> script,
    BiPredicate<ScheduleItems, ScheduleTrace> occurred) {
  /** Returns the same schedule under another name, with its commits sent at one moment. */
  Schedule racing(String raceName) {
    return new Schedule(raceName, anomaly, script.andThen(Script::withRacingCommits), occurred);
  }

  /** Returns the reads that show the items and every effect of the steps. */
  List<Step> queries(ScheduleItems items) {
    Stream<Step> steps = script.apply(items).moves.stream().map(Script.Move::step);
    return Steps.queriesShowing(Stream.concat(items.fixture().stream(), steps));
  }

  Optional<TestVerdict> anomalyIn(ScheduleItems items, ScheduleTrace trace) {
    if (!trace.canBeJudged(items) || !occurred.test(items, trace)) {
      return Optional.empty();
    }
    List<Step> shown = Steps.queriesShowing(trace.executions().stream().flatMap(Execution::steps));
    List<String> witness =
        WitnessText.of(items.fixture(), trace.executions(), trace.after(), shown);
    return Optional.of(TestVerdict.anomaly(anomaly, witness));
  }
}
