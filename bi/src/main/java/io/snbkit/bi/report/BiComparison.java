package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.Timing;
import io.snbkit.report.baseline.Comparison;
import io.snbkit.report.rules.Rule;
import io.snbkit.results.TextTable;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the scores and the power batch of a BI run with those of an earlier one. */
public record BiComparison(RecordedRun run, RecordedRun baseline, Metric metric, double threshold)
    implements Comparison {
  /** A scheduler's delay can add this many seconds to a read, however short the read is. */
  private static final double READ_NOISE = 0.001;

  /** The writes are timed once, so no median evens out a slow sync or a garbage collection. */
  private static final double WRITE_NOISE = 0.1;

  private static final String MILLISECONDS = "ms";

  /** Says how the runs did unlike work, in which case they have no figure in common. */
  private Optional<String> unlikeness() {
    return unlike("scale factor", one -> one.scores().scaleFactor().map(Figures::plain))
        .or(() -> unlike("data set", BiComparison::dataset))
        .or(() -> unlike("first day", one -> one.scores().powerBatch().map(RecordedBatch::day)))
        .or(
            () ->
                unlike(
                    "count of executions", one -> wholeReads(one).map(RecordedBatch::executions)));
  }

  private Optional<String> unlike(String what, Function<RecordedRun, Optional<?>> fact) {
    Optional<?> now = fact.apply(run);
    Optional<?> before = fact.apply(baseline);
    return now.isEmpty() || before.isEmpty() || now.equals(before)
        ? Optional.empty()
        : Optional.of(
            "the run's %s is %s, but the baseline's is %s; give a baseline with the same"
                .formatted(what, now.get(), before.get()));
  }

  private static Optional<String> dataset(RecordedRun one) {
    return one.subject().map(ResultSubject::dataset).filter(id -> !id.isEmpty());
  }

  private static Optional<RecordedBatch> wholeReads(RecordedRun one) {
    return one.scores().powerBatch().filter(batch -> batch.flawOfVariants().isEmpty());
  }

  @Override
  public List<Change> changes() {
    if (unlikeness().isPresent()) {
      return List.of();
    }
    List<Change> changes = new ArrayList<>();
    changes.add(score("power@SF", BiScores::powerAtSf, this::noiseInPower));
    if (Stream.of(run, baseline).anyMatch(one -> one.scores().throughputAtSf().value() != null)) {
      changes.add(score("throughput@SF", BiScores::throughputAtSf, () -> 1));
    }
    changes.add(time("Writes", writes(baseline), writes(run), WRITE_NOISE));
    Map<Variant, VariantTimes> before = VariantTimes.of(baseline);
    Map<Variant, VariantTimes> now = VariantTimes.of(run);
    for (Variant variant : Variant.values()) {
      changes.add(variant(variant, before.get(variant), now.get(variant)));
    }
    return changes;
  }

  private Change score(String name, Function<BiScores, Score> score, DoubleSupplier noise) {
    return change(
        name,
        "score",
        score.apply(baseline.scores()).value(),
        score.apply(run.scores()).value(),
        (old, value) -> 100 * (old - value * noise.getAsDouble()) > threshold * old);
  }

  /**
   * Returns the factor by which the power score would be higher without the slowdowns that may be
   * noise. A geometric mean weighs a change of microseconds like one of minutes.
   */
  private double noiseInPower() {
    double logarithm = 0;
    for (String step : BiScores.POWER_STEPS) {
      double before = baseline.scores().powerBatch().orElseThrow().total(step).orElseThrow();
      double now = run.scores().powerBatch().orElseThrow().total(step).orElseThrow();
      double noise = step.equals(Timing.WRITES) ? WRITE_NOISE : READ_NOISE * run.executions();
      if (now > before && now - before <= noise) {
        logarithm += Math.log(now / before);
      }
    }
    return Math.exp(logarithm / BiScores.POWER_STEPS.size());
  }

  private static @Nullable Double writes(RecordedRun one) {
    return one.scores()
        .powerBatch()
        .filter(batch -> batch.flawOf(Timing.WRITES).isEmpty())
        .map(batch -> batch.total(Timing.WRITES).orElseThrow())
        .orElse(null);
  }

  private Change variant(
      Variant variant, @Nullable VariantTimes before, @Nullable VariantTimes now) {
    Change change =
        time(
            variant + " " + EnumNames.id(metric),
            before == null ? null : before.figure(metric),
            now == null ? null : now.figure(metric),
            READ_NOISE);
    return before != null && now != null && Math.min(before.count(), now.count()) < FEWEST_CALLS
        ? Change.of(
            change.name(), MILLISECONDS, change.baseline(), change.run(), Outcome.TOO_FEW_CALLS)
        : change;
  }

  private Change time(String name, @Nullable Double before, @Nullable Double now, double noise) {
    return change(
        name,
        MILLISECONDS,
        before == null ? null : 1000 * before,
        now == null ? null : 1000 * now,
        (old, value) -> value - old > Math.max(1000 * noise, old * threshold / 100));
  }

  private static Change change(
      String name,
      String unit,
      @Nullable Double before,
      @Nullable Double now,
      BiPredicate<Double, Double> isWorse) {
    if (before == null || now == null) {
      return Change.of(name, unit, before, now, Outcome.MISSING);
    }
    return Change.of(
        name, unit, before, now, isWorse.test(before, now) ? Outcome.REGRESSED : Outcome.OK);
  }

  @Override
  public BigDecimal rounded(Change change, double figure) {
    return TextTable.decimal(figure, 2);
  }

  @Override
  public String remark() {
    return changes().stream().anyMatch(change -> change.outcome() == Outcome.TOO_FEW_CALLS)
        ? "; a variant with fewer than %s executions was not judged".formatted(FEWEST_CALLS)
        : "";
  }

  @Override
  public List<String> doubts() {
    List<String> doubts = new ArrayList<>();
    doubt(run).ifPresent(why -> doubts.add("the run is not complete: " + why));
    doubt(baseline).ifPresent(why -> doubts.add("the baseline is not complete: " + why));
    unlikeness().ifPresent(doubts::add);
    if (doubts.isEmpty() && (writes(run) == null) != (writes(baseline) == null)) {
      doubts.add("only one of the runs has a time for its writes");
    }
    // A run may be short on purpose, but a full window without a score hides a flaw.
    Score throughput = run.scores().throughputAtSf();
    if (throughput.value() == null
        && run.scores().window().shortfall().isEmpty()
        && baseline.scores().throughputAtSf().value() != null) {
      doubts.add("only the baseline has a throughput score, since " + throughput.reason());
    }
    return doubts;
  }

  private static Optional<String> doubt(RecordedRun one) {
    Rule complete = new ProtocolRules(one).complete();
    if (complete.status().verdict() != Verdict.PASS) {
      return Optional.of(complete.found());
    }
    return one.scores()
        .powerBatch()
        .map(RecordedBatch::flawOfVariants)
        .orElse(Optional.of("it has no power batch"));
  }

  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (dataset(run).isEmpty() || dataset(baseline).isEmpty()) {
      warnings.add("A run does not record its data set, so the data may differ.");
    }
    if (unlikeness().isEmpty() && wholeReads(run).isPresent() && wholeReads(baseline).isPresent()) {
      RecordedBatch now = wholeReads(run).get();
      RecordedBatch before = wholeReads(baseline).get();
      List<String> others =
          Arrays.stream(Variant.values())
              .filter(variant -> !now.parameters(variant).equals(before.parameters(variant)))
              .map(Variant::toString)
              .toList();
      if (!others.isEmpty()) {
        warnings.add("The runs have other parameters for %s.".formatted(String.join(", ", others)));
      }
    }
    return warnings;
  }
}
