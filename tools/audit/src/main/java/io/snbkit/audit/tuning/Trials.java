package io.snbkit.audit.tuning;

import io.snbkit.audit.driver.OfficialDriver;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.DatasetCheck;
import io.snbkit.dataset.identity.DatasetMatch;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.results.LogReader;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Figures;
import io.snbkit.workload.runner.Runner;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Makes short runs, each on a restored database.
 *
 * @param driver empty for snbkit's own runner
 * @param folder gets a folder of result files for each trial
 */
public record Trials(
    DriverProperties keys,
    RunDurations span,
    TrialDatabase database,
    Optional<OfficialDriver> driver,
    Path folder,
    Progress progress)
    implements RatioSearch.Bench {
  private static final Duration RUNNERS_OVERHEAD = Duration.ofSeconds(10);
  private static final Duration DRIVERS_OVERHEAD = Duration.ofSeconds(60);

  /** The progress callback throws this to end a run that has passed its time limit. */
  private static final class GivenUp extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  @Override
  public double perSecond(double ratio) {
    return RunPlan.perSecond(DriverRun.checkedMix(keys), ratio);
  }

  @Override
  public double feasible(double ratio) {
    return RunPlan.of(keys, ratio, span, progress).smallestRatio().orElse(ratio);
  }

  @Override
  public Trial run(double ratio) throws InterruptedException {
    RunPlan plan = RunPlan.of(keys, ratio, span, progress).requireSound(span);
    Path results = folder.resolve("tcr-" + Figures.plain(ratio));
    TextFiles.createFolder(results);
    DriverProperties trial =
        plan.applyTo(keys)
            .with(DriverKeys.RESULTS_DIR, results.toAbsolutePath())
            .with(DriverKeys.NAME, driver.isPresent() ? "TUNE" : ResultFiles.NAME)
            .without(List.of(DriverKeys.JOURNAL));
    DatasetCheck data = DriverRun.datasetCheck(keys);
    if (database.awaitsFirstReset()) {
      // A reset would throw away the commits of a database that was named by mistake.
      try (Backend backend = database.open()) {
        requireDataset(data, backend);
      }
    }
    restore();
    boolean ended;
    try (Backend backend = database.open()) {
      requireDataset(data, backend);
      requireLoadedState(backend, plan.firstUpdates(), data.advice().justLoaded(true));
      ended = driver.isEmpty() && runWithOwnRunner(trial, data, backend, results);
    }
    if (driver.isPresent()) {
      ended = runWithDriver(driver.get(), trial, results);
    }
    Path log = RunFiles.of(trial).log();
    return new Trial(
        ratio,
        plan.measured().total(),
        timeLimit(),
        ended ? Optional.of(LogReader.read(log, progress)) : Optional.empty());
  }

  /** Restores the database, unless the trials send no updates and so change nothing. */
  public void restore() throws InterruptedException {
    if (DriverRun.isAnyOn(keys, OperationType.Kind.UPDATE)) {
      database.restore(folder, progress);
    }
  }

  private void requireDataset(DatasetCheck data, Backend backend) {
    DatasetMatch match = data.run(backend, DriverRun.settings(keys).enabled, progress);
    if (match.difference().isPresent()) {
      throw new InvalidArgumentException(match.summary());
    }
  }

  private static void requireLoadedState(
      Backend backend, List<Update> updates, UpdateAdvice advice) {
    UpdateFinder finder = new UpdateFinder(backend);
    Optional<VertexKey> lacking = finder.firstLacking(updates);
    if (lacking.isPresent()) {
      throw new InvalidArgumentException(
          "the database lacks %s, which the first updates refer to; %s"
              .formatted(
                  lacking.get(),
                  advice
                      .forLacking(lacking.get())
                      .orElse("load this data set, and see that a restore keeps it")));
    }
    TrialDatabase.requireUndone(backend, updates, advice);
  }

  private Duration timeLimit() {
    return span.total()
        .multipliedBy(2)
        .plus(driver.isPresent() ? DRIVERS_OVERHEAD : RUNNERS_OVERHEAD);
  }

  /** Returns whether the run came to its end. */
  private boolean runWithOwnRunner(
      DriverProperties trial, DatasetCheck data, Backend backend, Path results) {
    RunSettings settings = DriverRun.settings(trial);
    // The data has just been checked, and the time of another check would count against the trial.
    settings.checksDataset = false;
    settings.justLoaded = true;
    Deadline deadline = Deadline.after(timeLimit());
    Progress watched =
        (step, done, total) -> {
          progress.update(step, done, total);
          if (total != Progress.UNKNOWN && done < total && deadline.hasPassed()) {
            throw new GivenUp();
          }
        };
    try {
      Runner.run(DriverRun.mix(trial), settings, data, backend, results, watched)
          .failure()
          .ifPresent(
              failure -> {
                throw failure;
              });
      return true;
    } catch (GivenUp e) {
      return false;
    }
  }

  private boolean runWithDriver(OfficialDriver official, DriverProperties trial, Path results)
      throws InterruptedException {
    Path output = results.resolve("driver.log");
    Path summary = RunFiles.named(results, "TUNE").measured().file(ResultFiles.RESULTS);
    CompletableFuture<Boolean> stop =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, timeLimit().toMillis(), TimeUnit.MILLISECONDS);
    try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(output))) {
      Files.deleteIfExists(summary);
      OfficialDriver.Outcome outcome = official.run(trial, out, progress, stop);
      // The driver writes its summary also after a late run, but not after a failed operation.
      if (!Files.exists(summary) && !stop.isDone()) {
        throw new UnavailableException(
            "the driver did not finish a trial: %s; with --out, its output is kept as driver.log"
                .formatted(outcome.reason()));
      }
      return Files.exists(summary);
    } catch (IOException e) {
      throw TextFiles.unwritable(output, e);
    }
  }
}
