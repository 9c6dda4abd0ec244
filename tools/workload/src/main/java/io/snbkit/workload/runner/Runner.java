package io.snbkit.workload.runner;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.conversion.StreamPartitioner;
import io.snbkit.dataset.identity.DatasetCheck;
import io.snbkit.dataset.identity.DatasetMatch;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.properties.PlayedStreams;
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
import io.snbkit.workload.planning.PhasePlanner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a run through its phases. */
public final class Runner {
  private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(100);
  private static final System.Logger LOGGER = System.getLogger(Runner.class.getName());
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(3);

  private final Mix mix;
  private final RunSettings settings;

  private final UpdateAdvice advice;
  private final Progress progress;
  private final ReadWorkers readers;
  private final List<UpdateSpool> spools = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<PhaseCount> counts = new ArrayList<>();
  private Optional<SnbException> stoppedBy = Optional.empty();

  private Runner(Mix mix, RunSettings settings, UpdateAdvice advice, Progress progress) {
    this.advice = advice;
    this.mix = mix;
    this.settings = settings;
    this.progress = progress;
    readers = new ReadWorkers(mix);
  }

  public static WorkloadResult run(
      Mix mix,
      RunSettings settings,
      DatasetCheck data,
      Backend backend,
      Path folder,
      Progress progress) {
    TextFiles.createFolder(folder);
    UpdateAdvice advice = data.advice().justLoaded(settings.justLoaded);
    return new Runner(mix, settings, advice, progress).run(data, backend, folder);
  }

  private WorkloadResult run(DatasetCheck data, Backend backend, Path folder) {
    try {
      requireOperations(backend);
      mix.streams().forEach(unused -> spools.add(new UpdateSpool(folder)));
      PlannedPhases plan = PlannedPhases.of(mix, settings, spools, progress);
      stoppedBy = checkDataset(data, backend);
      if (stoppedBy.isEmpty()) {
        return result(plan, phases(plan, backend, RunFiles.rehearsal(folder)));
      }
    } catch (UnavailableException | NotImplementedException e) {
      // No update has been sent, so the files of an earlier run stay.
      stoppedBy = Optional.of(e);
    } finally {
      spools.forEach(UpdateSpool::close);
    }
    return result(Duration.ZERO, Map.of(), List.of());
  }

  private void requireOperations(Backend backend) {
    Set<OperationType> missing = new TreeSet<>(mix.enabled());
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
    DatasetMatch comparison = data.run(backend, mix.enabled(), progress);
    if (comparison.isEmpty()) {
      warnings.add(comparison.summary());
    }
    // A journal has taken an unanswered read for an outage, so no update may follow it.
    return comparison.refusal().map(SnbException.class::cast).or(comparison::unanswered);
  }

  private Measurements phases(PlannedPhases plan, Backend backend, RunFiles files) {
    // Both phases of an earlier run move away, so that neither is taken for part of this one.
    new EarlierResults(notice -> LOGGER.log(System.Logger.Level.INFO, notice))
        .setAside(files.folder(), files::owns);
    readers.skip(plan.skipped().count(OperationType.Kind.COMPLEX_READ));
    long warmed = 0;
    if (plan.warmup().total() > 0) {
      warmed = phase("Warming up", plan, plan.warmup(), backend, files.warmup()).count();
    }
    if (settings.warmup > 0) {
      counts.add(plan.countOfWarmup(settings, warmed, stoppedBy.isPresent()));
    }
    Measurements measured = phase("Running", plan, plan.measured(), backend, files.measured());
    counts.add(plan.countOfMeasurement(settings, measured.count(), stoppedBy.isPresent()));
    return measured;
  }

  /**
   * Runs one phase. After a warm-up that was stopped, it only writes the files of an empty phase.
   */
  private Measurements phase(
      String step,
      PlannedPhases plan,
      PhasePlanner.Slice slice,
      Backend backend,
      ResultFiles files) {
    ResultWriter writer = new ResultWriter(files);
    writer.writeConfiguration(mix, settings, plan, stoppedBy);
    Measurements measurements = new Measurements(files.file(ResultFiles.LOG));
    try (measurements) {
      if (stoppedBy.isEmpty()) {
        WorkerGroup workers =
            new WorkerGroup(
                backend,
                measurements::newListener,
                settings.timeCompressionRatio,
                slice.firstTime());
        addWork(workers, slice, settings.writers.isPresent() || plan.crossesFiles());
        workers.start();
        stoppedBy =
            follow(workers, step, slice.total(), measurements)
                .map(failure -> workers.explained(failure, advice));
      }
    }
    writer.writeConfiguration(mix, settings, plan, stoppedBy);
    writer.writeSummaries(measurements, settings.timeCompressionRatio.isPresent());
    return measurements;
  }

  private void addWork(WorkerGroup workers, PhasePlanner.Slice slice, boolean poolWriters) {
    readers.allow(slice.count(OperationType.Kind.COMPLEX_READ));
    workers.add("reader", settings.readers, () -> readers.work(workers));
    List<Supplier<@Nullable ScheduledUpdate>> streams = new ArrayList<>();
    for (int i = 0; i < spools.size(); i++) {
      streams.add(spools.get(i).take(slice.updates().get(i)));
    }
    if (poolWriters) {
      workers.add(
          "writer",
          settings.writers.orElse(PlayedStreams.writeThreads(mix.streams())),
          new PooledWriters(workers, UpdateStreams.merge(streams))::work);
    } else {
      PerFileWriters writers = new PerFileWriters(workers);
      for (int i = 0; i < streams.size(); i++) {
        writers.add(mix.streams().get(i), streams.get(i));
      }
    }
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

  private WorkloadResult result(PlannedPhases plan, Measurements measurements) {
    Map<OperationType, OperationResult> operations = new EnumMap<>(OperationType.class);
    measurements.timings.forEach((type, timings) -> operations.put(type, timings.result()));
    warnings.addAll(plan.warnings());
    warnings.addAll(MixDepartures.changedSettings(settings));
    if (stoppedBy.isEmpty()) {
      MixDepartures.unmeasured(mix.enabled(), operations.keySet()).ifPresent(warnings::add);
    }
    if (plan.crossesFiles() && settings.writers.isEmpty()) {
      warnings.add(
          "updates refer to rows of other stream files, which the LDBC driver would not wait for;"
              + " the writers were pooled instead, and "
              + StreamPartitioner.COMMAND
              + " makes partitions that are safe");
    }
    if (stoppedBy.isEmpty()) {
      MixDepartures.starvedShortReads(measurements.count(), plan.measured().total())
          .ifPresent(warnings::add);
    }
    return result(measurements.duration(), operations, warnings);
  }

  private WorkloadResult result(
      Duration duration, Map<OperationType, OperationResult> operations, List<String> warnings) {
    return new WorkloadResult(
        mix.scaleFactor().label,
        settings.timeCompressionRatio,
        settings.readers,
        settings.writers.orElse(PlayedStreams.writeThreads(mix.streams())),
        duration,
        operations,
        warnings,
        stoppedBy,
        counts);
  }
}
