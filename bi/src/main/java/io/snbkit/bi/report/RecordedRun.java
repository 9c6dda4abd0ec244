package io.snbkit.bi.report;

import io.snbkit.bi.files.Timing;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.results.json.BiRunJson;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.text.Figures;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What the files of a BI run hold.
 *
 * @param benchmarkSeconds the wall time of all batches
 * @param result the content of {@code run.json}, which only {@code bi run} writes
 */
public record RecordedRun(
    List<Timing> timings,
    BiScores scores,
    OptionalDouble benchmarkSeconds,
    Optional<ResultJson<BiRunJson>> result) {
  /** The ending of a run that goes on or was killed. Its timings may be a batch ahead. */
  static final String RUNNING = "running";

  public static RecordedRun read(BiRunFiles files) {
    List<Timing> timings = TimingFiles.readTimings(files.timings());
    return new RecordedRun(
        timings,
        BiScores.of(timings, seconds(files, TimingFiles.LOAD)),
        seconds(files, TimingFiles.BENCHMARK),
        files.beside(BiRunJson.FILE).flatMap(RecordedRun::result));
  }

  private static OptionalDouble seconds(BiRunFiles files, String name) {
    return files.beside(name).stream().mapToDouble(TimingFiles::readSeconds).findFirst();
  }

  private static Optional<ResultJson<BiRunJson>> result(Path file) {
    return JsonFiles.resultsIn(file).values().stream()
        .filter(json -> JsonFiles.checkOf(json).equals(BiRunJson.CHECK))
        .map(json -> JsonFiles.result(file, json, BiRunJson.class))
        .findFirst();
  }

  List<RecordedBatch> batches() {
    return scores.batches();
  }

  List<RecordedBatch> finishedBatches() {
    return batches().stream().filter(RecordedBatch::isFinished).toList();
  }

  /** Returns how often the power batch executed each variant, or 0 without that batch. */
  int executions() {
    return scores.powerBatch().map(RecordedBatch::executions).orElse(0);
  }

  /** Says how {@code run.json} contradicts the timings, as after an edit or another loop's run. */
  Optional<String> contradiction() {
    return result.map(ResultJson::fields).flatMap(this::contradiction);
  }

  private Optional<String> contradiction(BiRunJson stated) {
    int finished = finishedBatches().size();
    int ahead = finished - stated.batches();
    if (ahead != 0 && !(ahead == 1 && stated.ending().equals(RUNNING))) {
      return differs("count of complete batches", stated.batches(), finished);
    }
    if (finished > 0 && stated.executions() != executions()) {
      return differs("count of executions", stated.executions(), executions());
    }
    return scores
        .scaleFactor()
        .filter(factor -> factor != stated.scaleFactor())
        .flatMap(factor -> differs("scale factor", stated.scaleFactor(), factor));
  }

  private static Optional<String> differs(String what, double stated, double found) {
    return Optional.of(
        "the %s is %s in %s, but %s in the timings"
            .formatted(what, Figures.plain(stated), BiRunJson.FILE, Figures.plain(found)));
  }

  /** Returns what {@code bi run} recorded, if it is about these timings. */
  Optional<BiRunJson> own() {
    return result.filter(any -> contradiction().isEmpty()).map(ResultJson::fields);
  }

  public Optional<ResultSubject> subject() {
    return own().flatMap(any -> result).map(ResultJson::subject);
  }

  /** Returns the system's name in the timings. */
  Optional<String> tool() {
    return timings.stream().map(Timing::tool).filter(name -> !name.isEmpty()).findFirst();
  }

  String origin() {
    return own().isPresent()
        ? "'snbkit bi run' made this run."
        : "These files have no run.json of their own, so they do not record the system or the"
            + " data.";
  }
}
