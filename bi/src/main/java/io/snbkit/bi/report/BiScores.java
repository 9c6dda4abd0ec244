package io.snbkit.bi.report;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.Timing;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The scores of a run, by the formulas of LDBC's scoring script. */
public final class BiScores {
  static final String NOT_COMPARABLE = "Not comparable with LDBC's scores: ";

  /** The 29 steps whose total times make the power score. */
  static final List<String> POWER_STEPS =
      Stream.concat(Stream.of(Timing.WRITES), Arrays.stream(Variant.values()).map(Variant::label))
          .toList();

  private static final double DAY_HOURS = 24;

  private final List<RecordedBatch> batches;
  private final OptionalDouble loadSeconds;
  private final ThroughputWindow window;

  private BiScores(List<RecordedBatch> batches, OptionalDouble loadSeconds) {
    this.batches = batches;
    this.loadSeconds = loadSeconds;
    window = ThroughputWindow.of(batches);
  }

  /** Takes any rows, such as those of an interrupted run. A score that they lack says why. */
  public static BiScores of(List<Timing> timings, OptionalDouble loadSeconds) {
    return new BiScores(RecordedBatch.of(timings), loadSeconds);
  }

  List<RecordedBatch> batches() {
    return batches;
  }

  ThroughputWindow window() {
    return window;
  }

  OptionalDouble loadSeconds() {
    return loadSeconds;
  }

  Optional<RecordedBatch> powerBatch() {
    return batches.stream().filter(RecordedBatch::power).findFirst();
  }

  /** Returns the scale factor, if all rows name the same positive one. */
  Optional<Double> scaleFactor() {
    List<Double> named =
        batches.stream()
            .flatMap(batch -> batch.rows().stream())
            .map(Timing::scaleFactor)
            .distinct()
            .toList();
    return named.stream()
        .filter(one -> named.size() == 1 && one > 0 && Double.isFinite(one))
        .findAny();
  }

  /** An hour, divided by the geometric mean of the writes' time and each variant's total time. */
  public Score power() {
    long count = batches.stream().filter(RecordedBatch::power).count();
    if (count != 1) {
      return Score.none(
          count == 0
              ? "the timings have no power batch"
              : "the timings have %s power batches".formatted(count));
    }
    RecordedBatch batch = powerBatch().orElseThrow();
    Optional<String> flaw = batch.flawOf(Timing.WRITES).or(batch::flawOfVariants);
    if (flaw.isPresent()) {
      return Score.none(flaw.get());
    }
    double meanLogarithm =
        POWER_STEPS.stream()
            .mapToDouble(step -> Math.log(batch.total(step).orElseThrow()))
            .average()
            .orElseThrow();
    return Score.of(Seconds.HOUR / Math.exp(meanLogarithm));
  }

  /** The batches that would fit into what the load leaves of a day. */
  public Score throughput() {
    Optional<String> flaw = window.shortfall().or(this::flawOfLoad);
    if (flaw.isPresent()) {
      return Score.none(flaw.get());
    }
    double hoursLeft = DAY_HOURS - loadSeconds.orElseThrow() / Seconds.HOUR;
    return Score.of(hoursLeft * window.batches().size() / (window.seconds() / Seconds.HOUR));
  }

  Optional<String> flawOfLoad() {
    if (loadSeconds.isEmpty()) {
      return Optional.of("there is no %s with the time of the load".formatted(TimingFiles.LOAD));
    }
    double seconds = loadSeconds.getAsDouble();
    if (!RecordedBatch.isTime(seconds)) {
      return Optional.of("the load has a time of %s s".formatted(seconds));
    }
    return seconds < DAY_HOURS * Seconds.HOUR
        ? Optional.empty()
        : Optional.of(
            "the load took %s, which leaves nothing of 24 hours".formatted(Seconds.text(seconds)));
  }

  public Score powerAtSf() {
    return power().then(this::atScaleFactor);
  }

  public Score throughputAtSf() {
    return throughput().then(this::atScaleFactor);
  }

  private Score atScaleFactor(double score) {
    return scaleFactor()
        .map(factor -> Score.of(score * factor))
        .orElse(Score.none("the timings do not state one scale factor"));
  }

  /** Tells whether a batch has a part in a score that the run has earned. */
  boolean restOn(RecordedBatch batch) {
    return batch.power()
        ? power().value() != null
        : window.batches().contains(batch) && throughput().value() != null;
  }

  /** Says why the scores must not be set beside published ones, although the formulas give them. */
  public Optional<String> incomparability() {
    return batches.stream()
        .filter(this::restOn)
        .filter(batch -> batch.executions() != Variant.EXECUTIONS)
        .findFirst()
        .map(
            batch ->
                "%s lists %s of each variant, where LDBC's protocol has %s"
                    .formatted(batch.name(), executions(batch.executions()), Variant.EXECUTIONS));
  }

  static String executions(int count) {
    return count + (count == 1 ? " execution" : " executions");
  }

  /** Words the scores for a terminal. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(line("power", power(), powerAtSf()));
    lines.add(line("throughput", throughput(), throughputAtSf()));
    incomparability().ifPresent(why -> lines.add(NOT_COMPARABLE + why));
    return lines;
  }

  private static String line(String name, Score plain, Score atScaleFactor) {
    return plain.value() == null
        ? "No %s score: %s".formatted(name, plain.reason())
        : "%s %s, %s@SF %s".formatted(Figures.capitalised(name), plain, name, atScaleFactor);
  }
}
