package io.snbkit.bi.run;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.files.Timing;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTarget.TimedAnswer;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/** Runs one batch in disjoint mode: the day's writes, the precomputations, and then the reads. */
final class BatchRunner {
  /**
   * The time of {@code reads} is wall time, so answers are formatted and written after the block.
   * Only a long block stops this often to save them, which is all that {@code kill -9} can lose.
   */
  static final Duration SAVE_INTERVAL = Duration.ofSeconds(30);

  /** A finished batch, whose two rows the caller has yet to write. */
  record Batch(Timing writes, Timing reads, List<BiQuery> precomputed) {
    double scriptSeconds() {
      return writes.scriptSeconds() + reads.scriptSeconds();
    }
  }

  private final RunPlan plan;
  private final BiTarget target;
  private final RunFolder files;
  private final LongSupplier nanoClock;
  private final int index;
  private final LocalDate day;
  private final List<TimedAnswer> unsaved = new ArrayList<>();
  private final List<Timing> saved = new ArrayList<>();
  private String step = "the writes";
  private long answered;
  private long lastSaved;

  BatchRunner(RunPlan plan, int index, BiTarget target, RunFolder files, LongSupplier nanoClock) {
    this.plan = plan;
    this.index = index;
    this.target = target;
    this.files = files;
    this.nanoClock = nanoClock;
    day = plan.days().get(index);
  }

  Batch run(Progress progress) {
    Futures.requireNotInterrupted();
    Duration applied = target.apply(plan.data(), day);
    step = "the precomputations";
    Map<BiQuery, Duration> precomputed = target.precompute();
    List<Timing> rows = new ArrayList<>();
    precomputed.forEach((query, time) -> rows.add(row(Timing.precomputation(query), "", time)));
    save(rows);
    Duration writes = precomputed.values().stream().reduce(applied, Duration::plus);

    try {
      Duration reads = readAll(progress);
      return new Batch(
          row(Timing.WRITES, "", writes),
          row(Timing.READS, "", reads),
          List.copyOf(precomputed.keySet()));
    } finally {
      saveAnswers();
      // This takes the bar away after a failure too.
      progress.update(day.toString(), plan.readsOfABatch(), plan.readsOfABatch());
    }
  }

  private Duration readAll(Progress progress) {
    long start = nanoClock.getAsLong();
    lastSaved = start;
    for (Variant variant : Variant.values()) {
      step = variant.toString();
      Futures.requireNotInterrupted();
      String label = "Reads of " + day + ", at " + variant;
      target.readEach(
          plan.parameters().ofBatch(variant, index, plan.executions()),
          answer -> {
            keep(answer);
            progress.update(label, ++answered, plan.readsOfABatch());
          });
    }
    return Duration.ofNanos(nanoClock.getAsLong() - start);
  }

  private void keep(TimedAnswer answer) {
    unsaved.add(answer);
    if (nanoClock.getAsLong() - lastSaved >= SAVE_INTERVAL.toNanos()) {
      saveAnswers();
      lastSaved = nanoClock.getAsLong();
    }
  }

  private void saveAnswers() {
    // After a failed write the list must be empty, or a second attempt would repeat lines.
    List<TimedAnswer> answers = List.copyOf(unsaved);
    unsaved.clear();
    files.addAnswers(answers.stream().map(TimedAnswer::answer).toList());
    save(answers.parallelStream().map(this::row).toList());
  }

  private void save(List<Timing> rows) {
    files.addTimings(rows);
    saved.addAll(rows);
  }

  private Timing row(TimedAnswer timed) {
    Read read = timed.answer().read();
    return row(read.variant().label(), ResultsFile.parametersJson(read), timed.time());
  }

  private Timing row(String name, String parameters, Duration time) {
    return new Timing(
        plan.tool(),
        plan.scaleFactor().value(),
        day,
        index == 0,
        name,
        parameters,
        TimingFiles.asWritten(time));
  }

  /** Returns the rows of the reads and precomputations that have been written. */
  List<Timing> saved() {
    return saved;
  }

  /** Names the step that is running, or that has failed. */
  String step() {
    return step + " of " + day;
  }
}
