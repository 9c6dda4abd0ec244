package io.snbkit.bi.run;

import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.bi.run.BatchRunner.Batch;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.dataset.Progress;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.TextFiles;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.BiRunJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One run of the benchmark: the load, the power batch, and then the throughput batches. */
public final class BiRun {
  /**
   * How a run has ended.
   *
   * @param failure what has stopped it before its planned end
   * @param batches how many batches are complete
   */
  public record Outcome(
      CheckReport check, ResultSubject subject, Optional<SnbException> failure, int batches) {}

  private final RunPlan plan;
  private final BiTarget target;
  private final SubjectRecorder subject = new SubjectRecorder();
  private final Secrets secrets;
  private final RunSummary summary;
  private final LongSupplier nanoClock;
  private final long started;
  private long loaded;
  private int batches;
  private @Nullable BatchRunner current;

  /**
   * Refuses what would fail after the load. Nothing is loaded or written yet.
   *
   * @param url is how the user has named the target
   */
  public BiRun(
      BiDataset data,
      ParameterFiles parameters,
      BiTarget target,
      String url,
      RunSettings settings) {
    this(RunPlan.of(data, parameters, target, settings), target, url, System::nanoTime);
  }

  BiRun(RunPlan plan, BiTarget target, String url, LongSupplier nanoClock) {
    this.plan = plan;
    this.target = target;
    this.nanoClock = nanoClock;
    secrets = Secrets.ofArguments(List.of(url));
    summary = new RunSummary(plan);
    subject.target(url).backend(target.describe()).inputFolder(plan.parameters().files());
    subject.dataset(plan.data().fingerprint());
    started = nanoClock.getAsLong();
  }

  /** Lists the files that a run may write to this folder. */
  public static List<Path> files(Path folder) {
    return RunFolder.NAMES.stream().map(folder::resolve).toList();
  }

  /**
   * Runs once, and writes the folder's files as it goes. A failure of the target and an
   * interruption end the run with an outcome, and are not thrown.
   *
   * @param earlier keeps the files of an earlier run, and puts them back if the load fails
   * @param lines gets a line for the plan, for the load and for each batch
   */
  public Outcome run(
      Path folder, EarlierResults earlier, Consumer<String> lines, Progress progress) {
    TextFiles.createFolder(folder);
    earlier.setAside(folder, RunFolder.NAMES::contains);
    try (RunFolder files = new RunFolder(folder)) {
      recordRunning(files);
      plan.describe().forEach(lines);
      try {
        load(files, lines, progress);
        while (summary.ending() == Ending.RUNNING) {
          runBatch(files, lines, progress);
        }
      } catch (SnbException e) {
        return finish(files, endingOf(e), Optional.of(e));
      } catch (RuntimeException | Error e) {
        // The command reports a bug or a full heap itself, but the file must not say "running".
        record(files, summary.check(Ending.ERROR, problem(e.toString()), age()), subject.finish());
        throw e;
      }
      return finish(files, summary.ending(), Optional.empty());
    } finally {
      if (!summary.hasLoaded()) {
        earlier.putBack();
      }
    }
  }

  private void load(RunFolder files, Consumer<String> lines, Progress progress) {
    double seconds = TimingFiles.asWritten(target.load(plan.data(), progress));
    files.writeLoadTime(seconds);
    lines.accept(summary.addLoad(seconds));
    loaded = nanoClock.getAsLong();
  }

  private void runBatch(RunFolder files, Consumer<String> lines, Progress progress) {
    BatchRunner runner = new BatchRunner(plan, batches, target, files, nanoClock);
    current = runner;
    Batch batch = runner.run(progress);
    // LDBC's script needs this file, so it is there before any batch counts.
    recordBenchmarkTime(files);
    files.completeBatch(batch.writes(), batch.reads());
    batches++;
    String line = summary.add(batch, runner.saved());
    recordRunning(files);
    lines.accept(line);
  }

  private static Ending endingOf(SnbException failure) {
    if (Thread.currentThread().isInterrupted()) {
      return Ending.INTERRUPTED;
    }
    return BiTargets.timedOut(failure) ? Ending.TIMEOUT : Ending.ERROR;
  }

  private Outcome finish(RunFolder files, Ending ending, Optional<SnbException> failure) {
    String problem =
        ending == Ending.INTERRUPTED
            ? "interrupted in " + step()
            : failure.map(SnbException::getMessage).map(this::problem).orElse("");
    CheckReport check = summary.check(ending, problem, age());
    ResultSubject about = subject.finish();
    if (summary.hasLoaded()) {
      recordBenchmarkTime(files);
    }
    record(files, check, about);
    return new Outcome(check, about, failure, batches);
  }

  private String problem(String message) {
    return "stopped in %s: %s".formatted(step(), secrets.hide(message));
  }

  private String step() {
    return current == null ? "the load" : current.step();
  }

  /** As in LDBC's loops, the benchmark's time starts after the load. */
  private void recordBenchmarkTime(RunFolder files) {
    files.writeBenchmarkTime(
        TimingFiles.asWritten(Duration.ofNanos(nanoClock.getAsLong() - loaded)));
  }

  private void recordRunning(RunFolder files) {
    record(files, summary.check(Ending.RUNNING, "", age()), subject.soFar());
  }

  private static void record(RunFolder files, CheckReport check, ResultSubject about) {
    files.writeResult(check.json(BiRunJson.CHECK, about));
  }

  private Duration age() {
    return Duration.ofNanos(nanoClock.getAsLong() - started);
  }
}
