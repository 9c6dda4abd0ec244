package io.snbkit.workload.runner;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.DatasetCheck;
import io.snbkit.dataset.identity.DatasetMatch;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.driver.formats.results.Statistics;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.OperationResult;
import io.snbkit.workload.PhaseCount;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.custom.MixChoice;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Takes a run through its phases. */
public final class Runner {
  private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(100);
  private static final System.Logger LOGGER = System.getLogger(Runner.class.getName());
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(3);

  private final RunPlan plan;
  private final RunSettings settings;
  private final UpdateAdvice advice;
  private final Progress progress;
  private final List<String> warnings = new ArrayList<>();
  private final List<PhaseCount> counts = new ArrayList<>();
  private Optional<SnbException> stoppedBy = Optional.empty();

  private Runner(RunPlan plan, RunSettings settings, UpdateAdvice advice, Progress progress) {
    this.advice = advice;
    this.plan = plan;
    this.settings = settings;
    this.progress = progress;
  }

  public static WorkloadResult run(
      Dataset dataset, RunSettings settings, Backend backend, Path folder, Progress progress) {
    MixChoice.requireNoStraySetting(settings);
    RunPlan plan =
        settings.shares.isPresent()
            ? new CustomPlan(dataset, settings)
            : new OfficialPlan(Mix.of(dataset, settings), settings);
    return run(plan, settings, DatasetCheck.of(dataset), backend, folder, progress);
  }

  /** Runs the benchmark's mix as a driver's properties describe it, which need no data set. */
  public static WorkloadResult run(
      Mix mix,
      RunSettings settings,
      DatasetCheck data,
      Backend backend,
      Path folder,
      Progress progress) {
    return run(new OfficialPlan(mix, settings), settings, data, backend, folder, progress);
  }

  private static WorkloadResult run(
      RunPlan plan,
      RunSettings settings,
      DatasetCheck data,
      Backend backend,
      Path folder,
      Progress progress) {
    TextFiles.createFolder(folder);
    UpdateAdvice advice = data.advice().justLoaded(settings.justLoaded);
    return new Runner(plan, settings, advice, progress).run(data, backend, folder);
  }

  private WorkloadResult run(DatasetCheck data, Backend backend, Path folder) {
    try (plan) {
      requireOperations(backend);
      plan.prepare(folder, progress);
      stoppedBy = checkDataset(data, backend);
      if (stoppedBy.isEmpty()) {
        return result(phases(backend, RunFiles.rehearsal(folder)));
      }
    } catch (UnavailableException | NotImplementedException e) {
      // No update has been sent, so the files of an earlier run stay.
      stoppedBy = Optional.of(e);
    }
    return result(Duration.ZERO, Map.of(), List.of());
  }

  private void requireOperations(Backend backend) {
    Set<OperationType> missing = new TreeSet<>(plan.types());
    missing.removeAll(backend.info().operations());
    if (!missing.isEmpty()) {
      throw new NotImplementedException(
          "the backend does not implement every operation; run with --without "
              + missing.stream().map(OperationType::name).collect(Collectors.joining(",")));
    }
  }

  /** Returns why the run cannot start, such as a backend that holds other data. */
  private Optional<SnbException> checkDataset(DatasetCheck data, Backend backend) {
    if (!settings.checksDataset) {
      return Optional.empty();
    }
    DatasetMatch comparison = data.run(backend, plan.typesForTheCheck(), progress);
    if (comparison.isEmpty()) {
      warnings.add(comparison.summary());
    }
    // A journal has taken an unanswered read for an outage, so no update may follow it.
    return comparison.refusal().map(SnbException.class::cast).or(comparison::unanswered);
  }

  private Measurements phases(Backend backend, RunFiles files) {
    // Both phases of an earlier run move away, so that neither is taken for part of this one.
    new EarlierResults(notice -> LOGGER.log(System.Logger.Level.INFO, notice))
        .setAside(files.folder(), files::owns);
    long warmed = 0;
    if (plan.warmup().total() > 0) {
      warmed = phase("Warming up", plan.warmup(), backend, files.warmup()).count();
    }
    if (settings.warmup > 0) {
      counts.add(plan.countOfWarmup(warmed, stoppedBy.isPresent()));
    }
    Measurements measured = phase("Running", plan.measured(), backend, files.measured());
    counts.add(plan.countOfMeasurement(measured.count(), stoppedBy.isPresent()));
    return measured;
  }

  /**
   * Runs one phase. After a warm-up that was stopped, it only writes the files of an empty phase.
   */
  private Measurements phase(
      String step, RunPlan.PlannedWork phase, Backend backend, ResultFiles files) {
    ResultWriter writer = new ResultWriter(files, plan);
    writer.writeConfiguration(settings, stoppedBy);
    Measurements measurements = new Measurements(files.file(ResultFiles.LOG), plan.customMix());
    try (measurements) {
      if (stoppedBy.isEmpty()) {
        WorkerGroup workers =
            new WorkerGroup(backend, measurements::newListener, plan.ratio(), phase.firstTime());
        phase.work().accept(workers);
        workers.start();
        stoppedBy =
            follow(workers, step, phase.total(), measurements)
                .map(failure -> workers.explained(failure, advice));
      }
    }
    writer.writeConfiguration(settings, stoppedBy);
    writer.writeSummaries(measurements);
    return measurements;
  }

  /** Shows the progress until the phase ends, and returns the failure that ended it early. */
  private Optional<SnbException> follow(
      WorkerGroup workers, String step, long total, Measurements measurements) {
    try {
      while (!workers.isStopped() && !workers.endsWithin(PROGRESS_INTERVAL)) {
        measurements.collect();
        long done = measurements.count();
        progress.update(
            "%s, %s a second, %s late"
                .formatted(
                    step,
                    Math.round(Statistics.perSecond(done, measurements.duration())),
                    measurements.late()),
            done,
            total);
      }
      return workers.failure();
    } catch (InterruptedException e) {
      return Optional.of(Futures.interrupted(e));
    } finally {
      workers.stop(STOP_PATIENCE);
      progress.update(step, total, total);
    }
  }

  private WorkloadResult result(Measurements measurements) {
    Map<OperationType, OperationResult> operations = new EnumMap<>(OperationType.class);
    measurements.timings.forEach((type, timings) -> operations.put(type, timings.result()));
    warnings.addAll(
        plan.warnings(operations.keySet(), measurements.count(), stoppedBy.isPresent()));
    return result(measurements.duration(), operations, warnings);
  }

  private WorkloadResult result(
      Duration duration, Map<OperationType, OperationResult> operations, List<String> warnings) {
    return new WorkloadResult(
        plan.scaleFactor(),
        settings.timeCompressionRatio,
        plan.readers(),
        plan.writers(),
        duration,
        operations,
        warnings,
        stoppedBy,
        counts,
        plan.customMix());
  }
}
