package io.snbkit.audit.internal.tuning;

import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.Contents;
import io.snbkit.audit.internal.OfficialDriver;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.dataset.internal.check.DatasetCheck;
import io.snbkit.report.internal.Figures;
import io.snbkit.report.internal.LogReader;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Deadline;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.DriverRun;
import io.snbkit.workload.internal.ResultFiles;
import io.snbkit.workload.internal.Runner;
import io.snbkit.workload.internal.Settings;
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
    Span span,
    Database database,
    Optional<OfficialDriver> driver,
    Path folder,
    Progress progress)
    implements RatioSearch.Bench {
  private static final Duration RUNNERS_OVERHEAD = Duration.ofSeconds(10);
  private static final Duration DRIVERS_OVERHEAD = Duration.ofSeconds(60);

  /** Ends a run from within its report of progress. */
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
            .without(List.of(Connector.JOURNAL));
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
      requireLoadedState(backend, plan.firstUpdates());
      ended = driver.isEmpty() && rehearse(trial, data, backend, results);
    }
    if (driver.isPresent()) {
      ended = drive(driver.get(), trial, results);
    }
    Path log = results.resolve(trial.text(DriverKeys.NAME).orElseThrow() + "-" + ResultFiles.LOG);
    return new Trial(ratio, ended ? Optional.of(LogReader.read(log, progress)) : Optional.empty());
  }

  /** A run without updates changes nothing. */
  public void restore() throws InterruptedException {
    if (DriverRun.isAnyOn(keys, OperationType.Kind.UPDATE)) {
      database.restore(folder, progress);
    }
  }

  private void requireDataset(DatasetCheck data, Backend backend) {
    data.run(backend, DriverRun.settings(keys).enabled, progress)
        .refusal()
        .ifPresent(
            refusal -> {
              throw refusal;
            });
  }

  private static void requireLoadedState(Backend backend, List<Update> updates) {
    Contents.firstLacking(backend, updates)
        .ifPresent(
            entity -> {
              throw new InvalidArgumentException(
                  "the database lacks %s, which the first updates refer to; load this data set, and see that a restore keeps it"
                      .formatted(entity));
            });
    if (Contents.firstApplied(backend, updates).isPresent()) {
      throw new InvalidArgumentException(
          "after its restore the database still holds the run's updates; see that --reset returns"
              + " it to its loaded state");
    }
  }

  private Duration patience(Duration overhead) {
    return span.total().multipliedBy(2).plus(overhead);
  }

  /** Returns whether the run came to its end. */
  private boolean rehearse(
      DriverProperties trial, DatasetCheck data, Backend backend, Path results) {
    Settings settings = DriverRun.settings(trial);
    // The data has just been checked, and the time of another check would count against the trial.
    settings.checksDataset = false;
    Deadline deadline = Deadline.after(patience(RUNNERS_OVERHEAD));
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

  private boolean drive(OfficialDriver official, DriverProperties trial, Path results)
      throws InterruptedException {
    Path output = results.resolve("driver.log");
    Path summary = results.resolve("TUNE-" + ResultFiles.RESULTS);
    CompletableFuture<Boolean> stop =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, patience(DRIVERS_OVERHEAD).toMillis(), TimeUnit.MILLISECONDS);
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
