package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.Timing;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.rules.Rule;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.results.json.BiRunJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Builds the content of a run's files, which a test may then spoil. */
final class MadeUpRun {
  static final LocalDate FIRST_DAY = LocalDate.of(2012, 11, 29);
  static final String INSTANCE = "0123456789abcdef";

  final List<Timing> rows = new ArrayList<>();
  double scaleFactor = 30;
  int executions = Variant.EXECUTIONS;
  OptionalDouble load = OptionalDouble.of(3600);
  OptionalDouble benchmark = OptionalDouble.empty();
  LocalDate day = FIRST_DAY;
  private Optional<ResultJson<BiRunJson>> result = Optional.empty();

  /** Returns a run that breaks no rule, with two throughput batches of 2,000 s each. */
  static MadeUpRun valid() {
    return new MadeUpRun().batch(100, 900).batch(200, 1800).batch(200, 1800).lasting(5001);
  }

  /** Adds the next day's batch, whose single reads fill nine tenths of their block. */
  MadeUpRun batch(double writes, double reads) {
    return batch(writes, reads, variant -> 0.9 * reads / (Variant.values().length * executions));
  }

  MadeUpRun batch(double writes, double reads, ToDoubleFunction<Variant> eachRead) {
    boolean power = rows.isEmpty();
    rows.add(
        new Timing(
            "Db", scaleFactor, day, power, Timing.precomputation(BiQuery.BI4), "", writes / 2));
    rows.add(new Timing("Db", scaleFactor, day, power, Timing.WRITES, "", writes));
    for (Variant variant : Variant.values()) {
      for (int i = 0; i < executions; i++) {
        String parameters = "{\"tag\": \"" + i + "\"}";
        rows.add(
            new Timing(
                "Db",
                scaleFactor,
                day,
                power,
                variant.label(),
                parameters,
                eachRead.applyAsDouble(variant)));
      }
    }
    rows.add(new Timing("Db", scaleFactor, day, power, Timing.READS, "", reads));
    day = day.plusDays(1);
    return this;
  }

  MadeUpRun with(Consumer<MadeUpRun> change) {
    change.accept(this);
    return this;
  }

  MadeUpRun lasting(double seconds) {
    benchmark = OptionalDouble.of(seconds);
    return this;
  }

  MadeUpRun without(Predicate<Timing> unwanted) {
    rows.removeIf(unwanted);
    return this;
  }

  /** Drops the last rows, as an interruption does. */
  MadeUpRun cut(int count) {
    rows.subList(rows.size() - count, rows.size()).clear();
    return this;
  }

  /** Changes each time of a step, in every batch. */
  MadeUpRun retimed(String step, DoubleUnaryOperator change) {
    rows.replaceAll(
        row ->
            row.step().equals(step)
                ? new Timing(
                    row.tool(),
                    row.scaleFactor(),
                    row.day(),
                    row.power(),
                    step,
                    row.parameters(),
                    change.applyAsDouble(row.seconds()))
                : row);
    return this;
  }

  /** Adds the run.json that 'bi run' would have written for the rows so far. */
  MadeUpRun ended(String ending, String dataset) {
    int batches = (int) rows.stream().filter(row -> row.step().equals(Timing.READS)).count();
    BiRunJson fields =
        new BiRunJson(ending, executions, batches, scaleFactor, "given", "merged", List.of());
    ResultSubject subject =
        new ResultSubject(
            "Db", INSTANCE, false, "db", dataset, "", "", "", Instant.EPOCH, null, "", null, null);
    result =
        Optional.of(
            new ResultJson<>(1, BiRunJson.CHECK, Verdict.PASS, 1.0, List.of(), subject, fields));
    return this;
  }

  MadeUpRun ended(String ending) {
    return ended(ending, "data");
  }

  BiScores scores() {
    return BiScores.of(rows, load);
  }

  RecordedRun recorded() {
    return new RecordedRun(rows, scores(), benchmark, result);
  }

  BiReport report(SuppliedResults supplied, Map<String, String> system, boolean trial) {
    return new BiReport(
        recorded(),
        supplied,
        SystemDescription.read(Optional.empty(), system),
        trial,
        Optional.empty());
  }

  BiReport report() {
    return report(SuppliedResults.read(), Map.of(), false);
  }

  static Rule rule(BiReport report, BiRule id) {
    return report.verdicts.rules().stream().filter(rule -> rule.id() == id).findAny().orElseThrow();
  }
}
