package io.snbkit.bi.run;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.files.Timing;
import io.snbkit.bi.report.BiScores;
import io.snbkit.bi.run.BatchRunner.Batch;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.json.BiRunJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Gathers what a run has finished, and words it for the terminal and for {@code run.json}. */
final class RunSummary {
  private static final String UNCHECKED = "the answers were not checked";

  private final RunPlan plan;
  private final List<Batch> batches = new ArrayList<>();
  private final List<Timing> timings = new ArrayList<>();
  private OptionalDouble loadSeconds = OptionalDouble.empty();

  RunSummary(RunPlan plan) {
    this.plan = plan;
  }

  static String throughputBatches(int count) {
    return Figures.counted(count, "throughput batch", "throughput batches");
  }

  private static String time(double seconds) {
    return Figures.duration(Duration.ofMillis(Math.round(1000 * seconds)));
  }

  /** Notes the load, and returns its line. */
  String addLoad(double seconds) {
    loadSeconds = OptionalDouble.of(seconds);
    return "Loaded the snapshot in " + time(seconds);
  }

  boolean hasLoaded() {
    return loadSeconds.isPresent();
  }

  /** Notes a complete batch with its other rows, and returns its line. */
  String add(Batch batch, List<Timing> rows) {
    batches.add(batch);
    timings.addAll(rows);
    timings.addAll(List.of(batch.writes(), batch.reads()));
    boolean power = batch.reads().power();
    return "Batch %s, %s, %s: writes %s, reads %s%s"
        .formatted(
            batches.size(),
            batch.reads().day(),
            power ? "power" : "throughput",
            time(batch.writes().seconds()),
            time(batch.reads().seconds()),
            power ? "" : "; " + time(throughputSeconds()) + " so far");
  }

  /**
   * Adds up the times as LDBC's script does, so the run ends with the last batch that it counts.
   */
  private double throughputSeconds() {
    return batches.stream().skip(1).mapToDouble(Batch::scriptSeconds).sum();
  }

  /** Tells why the run is over, or else that it goes on. */
  Ending ending() {
    if (batches.size() > 1 && throughputSeconds() >= plan.window().toSeconds()) {
      return Ending.WINDOW;
    }
    if (batches.size() < plan.days().size()) {
      return Ending.RUNNING;
    }
    return batches.size() == plan.data().days().size() ? Ending.LAST_DAY : Ending.BATCHES;
  }

  /**
   * Judges the run. A pass says only that every statement ran.
   *
   * @param problem what has stopped a run before its planned end
   */
  CheckReport check(Ending ending, String problem, Duration duration) {
    Verdict verdict = ending.isPlanned() ? Verdict.PASS : Verdict.INCONCLUSIVE;
    String reason = reason(ending, problem);
    List<String> doubts = ending.isPlanned() ? List.of() : List.of(reason);
    String covered = finished() + (batches.isEmpty() ? "" : " without an error; " + UNCHECKED);
    List<String> remarks = new ArrayList<>(List.of(Figures.capitalised(reason)));
    if (ending != Ending.RUNNING && hasLoaded()) {
      remarks.addAll(scores());
    }
    return new CheckReport(
        verdict,
        duration,
        doubts,
        json(ending),
        TestCase.single(BiRunJson.CHECK, verdict, covered, "", doubts),
        covered,
        CheckReport.summary(verdict, covered, remarks));
  }

  private List<String> scores() {
    return batches.isEmpty()
        ? List.of(
            "No scores: the power batch is unfinished; its times are in " + RunFolder.UNFINISHED)
        : BiScores.of(timings, loadSeconds).lines();
  }

  private String finished() {
    return switch (batches.size()) {
      case 0 -> "no batch is complete";
      case 1 -> "the power batch ran";
      default -> "the power batch and %s ran".formatted(throughputBatches(batches.size() - 1));
    };
  }

  private String reason(Ending ending, String problem) {
    return switch (ending) {
      case RUNNING -> "the run is still going on, or was killed";
      case WINDOW ->
          "stopped as planned, since the throughput batches have filled the window of "
              + Figures.duration(plan.window());
      case LAST_DAY -> "stopped after the data's last day";
      case BATCHES -> "stopped where --batches says";
      case INTERRUPTED, TIMEOUT, ERROR -> problem;
    };
  }

  private BiRunJson json(Ending ending) {
    return new BiRunJson(
        EnumNames.id(ending),
        plan.executions(),
        batches.size(),
        plan.scaleFactor().value(),
        plan.scaleFactor().source(),
        EnumNames.id(plan.data().layout()),
        batches.stream()
            .flatMap(batch -> batch.precomputed().stream())
            .distinct()
            .map(BiQuery::name)
            .toList());
  }
}
